# PostgreSQL, two processes of the server, and nginx. Put fullchain.pem and privkey.pem into
# deploy/tls/, and POSTGRES_PASSWORD=... into deploy/.env. Then: docker compose up -d --build
name: planes

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    PLANES_DATABASE: postgres://planes@database/planes
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    PLANES_PROXY: 127.0.0.1
  # They share nginx's loopback, so that nginx.conf is the same as on one machine.
  network_mode: service:nginx
  depends_on:
    database:
      condition: service_healthy
    nginx:
      condition: service_started
      restart: true
  ulimits:
    nofile: 65536
  restart: unless-stopped

services:
  one:
    <<: *server
    command: --listen 127.0.0.1:8081

  two:
    <<: *server
    command: --listen 127.0.0.1:8082

  nginx:
    image: nginx:stable
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/nginx/planes:ro
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: planes
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username planes
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped

volumes:
  database:
