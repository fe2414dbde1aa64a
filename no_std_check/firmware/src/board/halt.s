; simavr stops when the core sleeps with interrupts off. Inline assembly is unstable on AVR.
.global halt
halt:
    cli
    sleep
    rjmp halt
