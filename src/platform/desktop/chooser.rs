//! Lets the player choose a file, on a thread of its own so that the game goes on meanwhile.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::thread;

use super::dialogue::Unavailable;
use super::{alarm, files};
use crate::ui::FileNews;

#[derive(Default)]
pub struct Chooser {
    /// This is set while a dialogue is open. A cancel closes the channel with no news.
    pending: Option<Receiver<FileNews>>,
}

impl Chooser {
    /// Shows the dialogue, unless one is open already.
    pub fn open(
        &mut self,
        dialogue: impl FnOnce() -> Result<Option<PathBuf>, Unavailable> + Send + 'static,
    ) {
        if self.pending.is_some() {
            return;
        }
        let (sender, receiver) = channel();
        self.pending = Some(receiver);
        thread::spawn(move || {
            let news = match dialogue() {
                Ok(Some(path)) => files::opened(&path),
                Ok(None) => return,
                Err(Unavailable) => FileNews::NoChooser,
            };
            // Nobody listens once the window has closed.
            _ = sender.send(news);
            alarm::ring();
        });
    }

    /// Returns what has come of the dialogue, once. Call it in every frame, as it also notices a
    /// cancel.
    pub fn news(&mut self) -> Option<FileNews> {
        let received = self.pending.as_ref()?.try_recv();
        if received != Err(TryRecvError::Empty) {
            self.pending = None;
        }
        received.ok()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::time::{Duration, Instant};

    use super::*;

    fn wait_until_closed(chooser: &mut Chooser) -> Option<FileNews> {
        let start = Instant::now();
        loop {
            let news = chooser.news();
            if chooser.pending.is_none() {
                return news;
            }
            assert!(start.elapsed() < Duration::from_secs(30), "the dialogue stays open");
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[test]
    fn a_request_while_a_dialogue_is_open_opens_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("class.csv");
        fs::write(&path, "a\tb\n").unwrap();
        let (player, choice) = channel();
        let mut chooser = Chooser::default();
        chooser.open(move || Ok(choice.recv().ok()));
        assert_eq!(chooser.news(), None);
        chooser.open(|| Err(Unavailable));

        player.send(path).unwrap();
        let opened = FileNews::Opened { name: "class.csv".into(), text: "a\tb\n".into() };
        assert_eq!(wait_until_closed(&mut chooser), Some(opened));
        assert_eq!(chooser.news(), None);
    }

    #[test]
    fn a_cancel_gives_no_news_and_a_missing_dialogue_does() {
        let mut chooser = Chooser::default();
        chooser.open(|| Ok(None));
        assert_eq!(wait_until_closed(&mut chooser), None);
        chooser.open(|| Err(Unavailable));
        assert_eq!(wait_until_closed(&mut chooser), Some(FileNews::NoChooser));
    }
}
