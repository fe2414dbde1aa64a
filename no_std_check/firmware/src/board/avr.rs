//! An `ATmega1284P` under simavr, which prints what USART0 sends.

const STATUS: *mut u8 = 0xC0 as _;
const CONTROL: *mut u8 = 0xC1 as _;
const DATA: *mut u8 = 0xC6 as _;
const READY: u8 = 1 << 5;
const TRANSMIT: u8 = 1 << 3;

unsafe extern "C" {
    safe fn halt() -> !;
}

/// Makes `$passes`, a `bool`, the program.
#[macro_export]
macro_rules! program {
    ($passes:expr) => {
        #[unsafe(no_mangle)]
        extern "C" fn main() -> ! {
            $crate::finish($passes)
        }
    };
}

pub fn print(text: &[u8]) {
    for &byte in text {
        // SAFETY: these are USART0's registers, and nothing else uses them.
        unsafe {
            CONTROL.write_volatile(TRANSMIT);
            while STATUS.read_volatile() & READY == 0 {}
            DATA.write_volatile(byte);
        }
    }
}

pub fn exit(_passed: bool) -> ! {
    halt()
}
