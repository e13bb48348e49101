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
  network_mode: service:loopback
  depends_on:
    database:
      condition: service_healthy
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

  # nginx and the servers share its network, so that nginx.conf is the same as on one machine,
  # and each of them can restart by itself.
  loopback:
    image: busybox:stable
    command: sleep infinity
    init: true
    ports:
      - 80:80
      - 443:443
    restart: unless-stopped

  nginx:
    image: nginx:stable
    command: >
      sh -c "sed -i 's/worker_connections .*/worker_connections 60000;/' /etc/nginx/nginx.conf
      && exec nginx -g 'daemon off;'"
    network_mode: service:loopback
    ulimits:
      nofile: 65536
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
