//! A real nginx, with every path in one folder.

use std::fs;
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command};

use tempfile::TempDir;

use super::eventually;

/// What Debian's own `nginx.conf` does.
const MAIN: &str = "daemon off; master_process off; pid pid; error_log log; events {} http { access_log off; \
    client_body_temp_path t1; proxy_temp_path t2; fastcgi_temp_path t3; uwsgi_temp_path t4; scgi_temp_path t5; \
    include planes.conf; }";

pub struct Nginx {
    process: Child,
    folder: TempDir,
}

impl Nginx {
    /// The `files` include `planes.conf`, which listens on that address.
    pub fn start(address: SocketAddr, files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("planes")).unwrap();
        for (name, text) in files.iter().chain(&[("nginx.conf", MAIN)]) {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let program =
            if fs::exists("/usr/sbin/nginx").unwrap() { "/usr/sbin/nginx" } else { "nginx" };
        let process = Command::new(program)
            .args(["-e", "log", "-c", "nginx.conf", "-p"])
            .arg(folder.path())
            .spawn()
            .expect("nginx is installed");
        let mut nginx = Self { process, folder };
        eventually("nginx listens", || {
            assert!(
                nginx.process.try_wait().unwrap().is_none(),
                "nginx has ended: {}",
                nginx.log()
            );
            TcpStream::connect(address).ok()
        });
        nginx
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
