//! What a host adds to the site: its address, a server, and a pack.

use anyhow::Result;
use hex_chase::pack::Pack;
use serde::Serialize;

use crate::markup::escaped;

const NAME: &str = "六边形追击 Hex Chase";
const ABOUT: &str = "引开官兵，逃出城门。Lure the guard away and lead the thief to the gate.";
const PICTURE_SHOWS: &str = "A thief, a guard and a gate on a map of linked hexagons";
/// That of `assets/web/preview.png`.
const PICTURE_SIZE: [&str; 2] = ["1200", "630"];

#[derive(Serialize)]
pub struct Edition {
    pub site: Option<String>,
    pub server: Option<String>,
    pub pack: Option<Pack>,
}

impl Edition {
    /// The tags for the page's head. `picture` is the file's name in the site.
    pub fn tags(&self, picture: &str) -> Result<String> {
        // With no `<`, a name can end neither the script nor anything else.
        let json = serde_json::to_string(self)?.replace('<', "\\u003c");
        let preview = self.site.as_deref().map(|site| self.preview(site, picture));
        let preview = preview.unwrap_or_default();
        Ok(format!(r#"{preview}<script id="edition" type="application/json">{json}</script>"#))
    }

    /// A chat app runs no script, and takes only a whole address for the picture.
    fn preview(&self, site: &str, picture: &str) -> String {
        let folder = match site.rsplit_once('/') {
            Some((folder, page)) if page.is_empty() || page.ends_with(".html") => folder,
            _ => site,
        };
        let title = self.pack.as_ref().map(|pack| &pack.title).filter(|title| !title.is_empty());
        let title = title.map_or(NAME.to_owned(), |title| format!("{title} · {NAME}"));
        let tags = [
            ("type", "website"),
            ("title", &title),
            ("description", ABOUT),
            ("url", site),
            ("image", &format!("{folder}/{picture}")),
            ("image:width", PICTURE_SIZE[0]),
            ("image:height", PICTURE_SIZE[1]),
            ("image:alt", PICTURE_SHOWS),
        ];
        let tag = |(name, value)| {
            format!("<meta property=\"og:{name}\" content=\"{}\">\n  ", escaped(value))
        };
        tags.map(tag).concat() + "<meta name=\"twitter:card\" content=\"summary_large_image\">\n  "
    }
}
