//! The packed streams of a PDF file.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Pdf, Ref};

pub fn write_packed(pdf: &mut Pdf, id: Ref, data: &[u8]) {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    if let Ok(packed) = packer.write_all(data).and_then(|()| packer.finish()) {
        pdf.stream(id, &packed).filter(Filter::FlateDecode);
    } else {
        pdf.stream(id, data);
    }
}
