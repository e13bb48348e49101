//! The paths that answer one request with one response.

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use hex_chase::planes::protocol::{Fault, Profile, Rankings, Request};
use serde::Deserialize;
use serde_json::{Value, json};

use super::gate::Client;
use super::reading;
use super::services::{Services, unavailable};
use crate::jobs::Key;
use crate::refused::Refused;
use crate::store::{Rooms, StoredClock};
use crate::telemetry;

#[derive(Deserialize)]
struct NewGuest {
    nickname: String,
}

pub async fn guest(
    State(services): State<Services>,
    Extension(client): Extension<Client>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Key>, Refused> {
    let body = body.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Fault::TooLarge,
        _ => Fault::BadJson,
    })?;
    let NewGuest { nickname } = reading::fields(&reading::object(&body)?)?;
    Ok(Json(services.add_guest(client.address, &nickname).await?))
}

pub async fn me(
    State(services): State<Services>,
    headers: HeaderMap,
) -> Result<Json<Profile>, Refused> {
    let account = Some(bearer(&services, &headers).await?);
    Ok(Json(services.answer(account, &Request::Profile).await?.profile.ok_or(Fault::BadToken)?))
}

/// A token adds the asker's own place, and allows `friends=true`.
pub async fn rankings(
    State(services): State<Services>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Result<Json<Option<Rankings>>, Refused> {
    let (mut page, mut friends) = (None, None);
    for (name, value) in form_urlencoded::parse(query.unwrap_or_default().as_bytes()) {
        match &*name {
            "page" => page = Some(value.parse().or(Err(Fault::BadPage))?),
            "friends" => {
                friends =
                    Some(value.parse().map_err(|_| {
                        Refused::because(Fault::BadField, "`friends` is true or false")
                    })?)
            }
            _ => {}
        }
    }
    let has_token = headers.contains_key(header::AUTHORIZATION);
    let account = if has_token { Some(bearer(&services, &headers).await?) } else { None };
    Ok(Json(services.answer(account, &Request::Rankings { page, friends }).await?.rankings))
}

pub async fn rooms(State(services): State<Services>) -> Result<Json<Value>, Refused> {
    Ok(Json(json!({ "rooms": services.answer(None, &Request::ListRooms).await?.rooms })))
}

pub async fn health(State(services): State<Services>) -> Result<Json<Value>, Refused> {
    StoredClock(&mut services.reader().await?).read().await.map_err(unavailable)?;
    Ok(Json(json!({ "status": "ok" })))
}

pub async fn metrics(
    State(services): State<Services>,
    Extension(client): Extension<Client>,
) -> Result<impl IntoResponse, Refused> {
    // Through a proxy that is not believed, everyone would seem to come from loopback.
    let is_disguised = client.is_relayed && client.address.is_loopback();
    if is_disguised || !services.limits.is_operator(client.address) {
        return Err(Fault::Forbidden.into());
    }
    if let Ok(mut db) = services.reader().await
        && let Ok(rooms) = Rooms(&mut db).count().await
    {
        metrics::gauge!(telemetry::ROOMS).set(rooms as f64);
    }
    let remembered = services.referee.running().map_or(0, |it| it.remembered());
    metrics::gauge!(telemetry::REMEMBERED).set(remembered as f64);
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], services.metrics.render()))
}

async fn bearer(services: &Services, headers: &HeaderMap) -> Result<u64, Fault> {
    let credentials =
        headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
    let (_, token) =
        credentials.filter(|it| it.0.eq_ignore_ascii_case("bearer")).ok_or(Fault::BadToken)?;
    services.account(token.trim()).await
}
