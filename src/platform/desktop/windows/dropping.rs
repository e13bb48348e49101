//! A file that is dropped on the window, by OLE.
//!
//! macroquad tells of no drop on Windows, and miniquad panics if a folder is dropped. Windows
//! prefers a window's OLE target, so no drop reaches miniquad.

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use windows::Win32::Foundation::{HWND, POINTL};
use windows::Win32::System::Com::{DVASPECT_CONTENT, FORMATETC, IDataObject, TYMED_HGLOBAL};
use windows::Win32::System::Ole::{
    CF_HDROP, DROPEFFECT, DROPEFFECT_COPY, IDropTarget, IDropTarget_Impl, OleInitialize,
    RegisterDragDrop, ReleaseStgMedium,
};
use windows::Win32::System::SystemServices::MODIFIERKEYS_FLAGS as Keys;
use windows::Win32::UI::Shell::{DragAcceptFiles, DragQueryFileW, HDROP};
use windows::core::{Ref, Result, implement};

use crate::platform::desktop::alarm;

/// Returns the first file of each drop. Where OLE refuses, the window takes no drops.
pub fn accept(window: HWND) -> Receiver<PathBuf> {
    let (sender, dropped) = channel();
    let target = IDropTarget::from(Target(sender));
    // SAFETY: the window is this thread's, and OLE keeps its own reference to the target.
    unsafe {
        DragAcceptFiles(window, false);
        _ = OleInitialize(None).and_then(|()| RegisterDragDrop(window, &target));
    }
    dropped
}

#[implement(IDropTarget)]
struct Target(Sender<PathBuf>);

impl IDropTarget_Impl for Target_Impl {
    fn DragEnter(
        &self,
        _: Ref<IDataObject>,
        _: Keys,
        _: &POINTL,
        effect: *mut DROPEFFECT,
    ) -> Result<()> {
        only_copy(effect)
    }

    fn DragOver(&self, _: Keys, _: &POINTL, effect: *mut DROPEFFECT) -> Result<()> {
        only_copy(effect)
    }

    fn DragLeave(&self) -> Result<()> {
        Ok(())
    }

    fn Drop(
        &self,
        data: Ref<IDataObject>,
        _: Keys,
        _: &POINTL,
        effect: *mut DROPEFFECT,
    ) -> Result<()> {
        only_copy(effect)?;
        // Nobody listens once the window has closed.
        _ = self.0.send(first_path(data.ok()?)?);
        alarm::ring();
        Ok(())
    }
}

/// A source that was told of a move would delete its file.
fn only_copy(effect: *mut DROPEFFECT) -> Result<()> {
    // SAFETY: OLE passes the effects that the source allows, and never null.
    unsafe { *effect &= DROPEFFECT_COPY };
    Ok(())
}

fn first_path(data: &IDataObject) -> Result<PathBuf> {
    let files = FORMATETC {
        cfFormat: CF_HDROP.0,
        dwAspect: DVASPECT_CONTENT.0,
        lindex: -1,
        tymed: TYMED_HGLOBAL.0.cast_unsigned(),
        ..Default::default()
    };
    // SAFETY: the medium is the list of files that was asked for, and is released after its use.
    unsafe {
        let mut medium = data.GetData(&raw const files)?;
        let list = HDROP(medium.u.hGlobal.0);
        let mut path = vec![0; DragQueryFileW(list, 0, None) as usize + 1];
        let length = DragQueryFileW(list, 0, Some(&mut path)) as usize;
        ReleaseStgMedium(&raw mut medium);
        Ok(OsString::from_wide(&path[..length]).into())
    }
}
