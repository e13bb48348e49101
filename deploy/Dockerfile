# The server of Planes with the game's page. From the project's root: docker build -f deploy/Dockerfile .

FROM rust:1.95-bookworm AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /source
COPY . .
RUN cargo build --locked --release --features server --bin server --bin tools \
    && target/release/tools web --out /web

FROM debian:bookworm-slim
# The certificates are for a PostgreSQL that is reached over TLS.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* && install -d -o nobody /data
COPY --from=build /source/target/release/server /usr/local/bin/
COPY --from=build /web /web
USER nobody
ENV PLANES_LISTEN=0.0.0.0:8080 PLANES_WEB=/web PLANES_DATABASE=sqlite:///data/planes.db
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["server"]
