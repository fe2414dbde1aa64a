//! Cortex-M and RISC-V under QEMU, which speak through semihosting.

#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;
use semihosting::io::Write;

/// Makes `$passes`, a `bool`, the program.
#[macro_export]
macro_rules! program {
    ($passes:expr) => {
        #[$crate::board::entry]
        fn main() -> ! {
            $crate::finish($passes)
        }
    };
}

pub fn print(text: &[u8]) {
    if let Ok(mut out) = semihosting::io::stdout() {
        let _ = out.write(text);
    }
}

pub fn exit(passed: bool) -> ! {
    semihosting::process::exit(i32::from(!passed))
}
