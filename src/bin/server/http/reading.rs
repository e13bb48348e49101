//! From a client's bytes to a request, or to the code for what is wrong with them.

use hex_chase::planes::protocol::{Envelope, Fault, MAX_BYTES, Request, VERSION};
use serde::Deserialize;
use serde_json::Value;

use crate::refused::Refused;

const MAX_ID: usize = 128;

pub fn object(json: &[u8]) -> Result<Value, Refused> {
    let value: Value = serde_json::from_slice(json)
        .map_err(|cause| Refused::because(Fault::BadJson, format!("this is not JSON: {cause}")))?;
    if value.is_object() { Ok(value) } else { Err(Fault::BadJson.into()) }
}

pub fn fields<'a, T: Deserialize<'a>>(object: &'a Value) -> Result<T, Refused> {
    T::deserialize(object).map_err(|cause| Refused::because(Fault::BadField, cause))
}

/// A message's id, if that can be read, and its request.
pub fn message(json: &str) -> (Option<String>, Result<Envelope, Refused>) {
    let object = object(json.as_bytes());
    let is_id = |id: &&str| (1..=MAX_ID).contains(&id.len()) && !id.contains('\0');
    let id = object.as_ref().ok().and_then(|it| it["id"].as_str().filter(is_id)).map(str::to_owned);
    let request = match object {
        _ if json.len() > MAX_BYTES => Err(Fault::TooLarge.into()),
        Ok(_) if id.is_none() => Err(Fault::BadId.into()),
        object => object.and_then(|object| envelope(&object)),
    };
    (id, request)
}

fn envelope(object: &Value) -> Result<Envelope, Refused> {
    match object["type"].as_str() {
        None => return Err(Fault::UnknownType.into()),
        // Another version may have other fields.
        Some("HELLO") if object["protocol"] != VERSION => return Err(Fault::BadProtocol.into()),
        Some(_) => {}
    }
    let envelope: Envelope = fields(object)?;
    if envelope.request == Request::Unknown { Err(Fault::UnknownType.into()) } else { Ok(envelope) }
}
