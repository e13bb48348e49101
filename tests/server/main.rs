//! The real server, as a process of its own, with real sockets. `raw` speaks plain JSON to it, and
//! `device` runs the game's own screens against it.

#[path = "../support/mod.rs"]
mod game;
mod support;

mod accounts;
mod apart;
mod api;
mod bad_input;
mod clocks;
mod crashes;
mod damage;
mod databases;
mod fair_play;
#[cfg(unix)]
mod files;
mod friends;
mod invitations;
mod keys;
mod leaks;
mod limits;
#[cfg(target_os = "linux")]
mod machines;
mod manners;
mod networks;
mod people;
mod playing;
#[cfg(target_os = "linux")]
mod processes;
mod queue;
mod races;
mod rooms;
mod screens;
mod secrets;
#[cfg(target_os = "linux")]
mod secure;
mod site;
