//! The master's shots, searched ahead of time, and their file.
//!
//! The tree ends wherever the best [`Odds::score`](crate::planes::Odds::score) plays on just as
//! well, which keeps it small. A node is two bytes, and its children follow it: the cell's index,
//! and a bit for each [`Answer::kind`] that has a child.

use std::io;
use std::path::Path;
use std::sync::LazyLock;

use crate::envelope::{self, EnvelopeError, TREE};
use crate::planes::rules::cell::Cell;
use crate::planes::rules::chart::Chart;
use crate::planes::rules::layout::Answer;

/// The file that `build.rs` checked. It is empty if that was missing or damaged.
static EMBEDDED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/planes.bin"));

/// Why a tree cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum TreeError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Envelope(#[from] EnvelopeError),
    #[error("this build has no tree of shots: run `tools planes generate`, then build again")]
    NotEmbedded,
    #[error("the file's content is not a tree of shots")]
    Payload,
}

/// A shot, and what follows each kind of answer: a tree while it is being searched.
pub struct Branch {
    pub cell: Cell,
    pub children: [Option<Box<Branch>>; Answer::KINDS],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree(Vec<[u8; 2]>);

impl Tree {
    pub fn new(root: &Branch) -> Self {
        let (mut nodes, mut waiting) = (Vec::new(), vec![root]);
        while let Some(Branch { cell, children }) = waiting.pop() {
            let kinds = children.iter().rfold(0, |bits, it| bits << 1 | u8::from(it.is_some()));
            nodes.push([cell.index() as u8, kinds]);
            waiting.extend(children.iter().rev().filter_map(Option::as_deref));
        }
        Self(nodes)
    }

    /// The tree that was built into the program.
    pub fn embedded() -> Result<&'static Self, TreeError> {
        static DECODED: LazyLock<Option<Tree>> = LazyLock::new(|| Tree::decode(EMBEDDED).ok());
        DECODED.as_ref().ok_or(TreeError::NotEmbedded)
    }

    pub fn read(path: &Path) -> Result<Self, TreeError> {
        Self::decode(&envelope::read(path)?)
    }

    pub fn decode(file: &[u8]) -> Result<Self, TreeError> {
        let (nodes, odd) = TREE.open(file)?.as_chunks();
        let is_sound = |&[cell, kinds]: &[u8; 2]| {
            usize::from(cell) < Cell::COUNT && kinds >> Answer::KINDS == 0
        };
        if odd.is_empty() && nodes.iter().all(is_sound) && skip(nodes, 1) == Some(&[]) {
            Ok(Self(nodes.to_vec()))
        } else {
            Err(TreeError::Payload)
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        TREE.seal(self.0.as_flattened())
    }

    /// None where the tree has ended, or the chart has left it.
    pub(super) fn next(&self, chart: &Chart) -> Option<Cell> {
        let mut nodes = &self.0[..];
        for shot in chart.shots() {
            let (&[cell, kinds], rest) = nodes.split_first()?;
            let bit = 1 << shot.answer.kind();
            if usize::from(cell) != shot.cell.index() || kinds & bit == 0 {
                return None;
            }
            nodes = skip(rest, (kinds & (bit - 1)).count_ones())?;
        }
        Cell::from_index(nodes.first()?[0].into()).filter(|&cell| chart.open().contains(cell))
    }
}

/// What follows so many whole trees.
fn skip(mut nodes: &[[u8; 2]], mut trees: u32) -> Option<&[[u8; 2]]> {
    while trees > 0 {
        let ([_, kinds], rest) = nodes.split_first()?;
        (nodes, trees) = (rest, trees - 1 + kinds.count_ones());
    }
    Some(nodes)
}
