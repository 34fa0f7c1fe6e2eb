/* Arm's MPS2 board with a Cortex-M4, held to the sizes of a small part. There is no heap. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 64K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 64K
}

board_uart = 0x40004000;
board_reset_control = 0xE000ED0C;

SECTIONS {
    .text : {
        LONG(ORIGIN(RAM) + LENGTH(RAM)) /* the stack's top starts the vector table */
        KEEP(*(.vectors))
        *(.text* .rodata*)
    } > FLASH
    .data : { board_data = .; *(.data*) board_data_end = .; } > RAM AT > FLASH
    board_data_image = LOADADDR(.data);
    .bss : { board_bss = .; *(.bss* COMMON) board_bss_end = .; } > RAM
}
