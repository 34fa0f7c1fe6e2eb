#include "board.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint32_t data, state, control, interrupts, baud_divider;
} uart;

enum { UART_TX = 1, UART_RX = 2, CTRL_D = 4, REQUEST_RESET = 0x05FA0004 };

/* Placed by board.ld. */
extern volatile uart board_uart;
extern volatile uint32_t board_reset_control;
extern char board_data[], board_data_end[], board_data_image[], board_bss[], board_bss_end[];

int main(void);

size_t board_read_line(char *line, size_t capacity) {
    static bool ended;
    size_t size = 0;
    while (!ended) {
        while (!(board_uart.state & UART_RX)) {
        }
        const char byte = (char)board_uart.data;
        ended = byte == CTRL_D;
        if (!ended && byte != '\n' && byte != '\r') {
            if (size < capacity) {
                line[size] = byte;
            }
            size++;
        } else if (size) {
            break;
        }
    }
    return size;
}

void board_write(const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        board_uart.data = (unsigned char)text[i];
        while (board_uart.state & UART_TX) {
        }
    }
}

static void reset(void) {
    board_reset_control = REQUEST_RESET;
    for (;;) {
    }
}

static void fault(void) {
    static const char text[] = "processor fault\n";
    board_write(text, sizeof text - 1);
    reset();
}

static void start(void) {
    memcpy(board_data, board_data_image, (uintptr_t)board_data_end - (uintptr_t)board_data);
    memset(board_bss, 0, (uintptr_t)board_bss_end - (uintptr_t)board_bss);
    board_uart.baud_divider = 217; /* 115,200 baud at 25 MHz */
    (void)board_uart.data;         /* QEMU offers input again only after a read */
    board_uart.control = UART_TX | UART_RX;
    (void)main();
    reset();
}

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {start, fault,
                                                                                   fault};
