//! The paths that answer one request with one response.

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use hex_chase::planes::protocol::Fault;
use serde::Deserialize;
use serde_json::{Value, json};

use super::gate::Client;
use super::reading;
use super::services::{Services, unavailable};
use crate::refused::Refused;
use crate::store::{Guest, Profile};

#[derive(Deserialize)]
struct NewGuest {
    nickname: String,
}

pub async fn guest(
    State(services): State<Services>,
    Extension(Client(client)): Extension<Client>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Guest>, Refused> {
    let body = body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Fault::TooLarge,
        _ => Fault::BadJson,
    })?;
    let NewGuest { nickname } = reading::fields(&reading::object(&body)?)?;
    Ok(Json(services.add_guest(client, &nickname).await?))
}

pub async fn me(
    State(services): State<Services>,
    headers: HeaderMap,
) -> Result<Json<Profile>, Refused> {
    let credentials =
        headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
    let (_, token) =
        credentials.filter(|it| it.0.eq_ignore_ascii_case("bearer")).ok_or(Fault::BadToken)?;
    let account = services.account(token.trim()).await?;
    Ok(Json(services.store.profile(account).await.map_err(unavailable)?))
}

pub async fn rooms(State(services): State<Services>) -> Result<Json<Value>, Refused> {
    Ok(Json(json!({ "rooms": services.listed_rooms().await? })))
}

pub async fn health(
    State(Services { store, desk, .. }): State<Services>,
) -> Result<Json<Value>, Refused> {
    let is_well = desk.is_working() && store.answers().await;
    if is_well { Ok(Json(json!({ "status": "ok" }))) } else { Err(Fault::Unavailable.into()) }
}

pub async fn metrics(
    State(services): State<Services>,
    Extension(Client(client)): Extension<Client>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    // Behind a proxy that `--proxy` does not name, everyone would seem to come from loopback.
    let is_relayed = client.is_loopback() && headers.contains_key("x-forwarded-for");
    if is_relayed || !services.limits.is_operator(client) {
        return Err(Fault::Forbidden.into());
    }
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], services.metrics.render()))
}
