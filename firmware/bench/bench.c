// Runs the real images under simavr. Standard input and output are the host's serial line.
//
//   bench COMMANDS_FD LOSS SPEED HOST.elf [DIE.elf COUNT]
//
// With no dice, the host's board is a wired die. A negative COUNT leaves that board with no chip attached.
// A command is a line, for board 0 (the host's) or a die:
//   move BOARD MILLISECONDS VIOLENCE X Y Z     shakes it by up to so many g, and leaves it with this gravity
//   reset BOARD [DELAY]                        after a delay in milliseconds
//   trip BOARD                                 resets it as it next measures its cell, halfway through making a report
//   renew BOARD                                makes it a new die whose accelerometer is not wired up yet
//   wire BOARD                                 wires that up
//   cell BOARD MILLIVOLTS                      brings half of its cell to A4
//   tell BOARD                                 answers with some counts, on standard error
#include <fcntl.h>
#include <simavr/avr_adc.h>
#include <simavr/avr_eeprom.h>
#include <simavr/avr_extint.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "models.h"

enum { MOST_BOARDS = 17, BOOTLOADER_MS = 1000 };

typedef struct {
    avr_t *avr;
    Accelerometer accelerometer;
    Radio radio;
    long reset_at_ms, halted_until_ms, awake_cycles, resets;
    bool is_to_trip, has_tripped;
} Board;

static Board boards[MOST_BOARDS];
static int board_count, serial_out;
static long ms;

static void never_wait(avr_t *avr, avr_cycle_count_t cycles) {}

static void on_serial_byte(avr_irq_t *irq, uint32_t value, void *param) {
    uint8_t byte = value;
    if (write(serial_out, &byte, 1) != 1) exit(0);
}

static void on_measuring(avr_irq_t *irq, uint32_t value, void *param) {
    Board *board = param;
    board->has_tripped = board->is_to_trip;
}

static Board *add_board(const char *path, uint32_t hertz, uint32_t millivolts) {
    elf_firmware_t image = {0};
    if (board_count == MOST_BOARDS || elf_read_firmware(path, &image)) exit(2);
    Board *board = &boards[board_count++];
    board->avr = avr_make_mcu_by_name("atmega328p");
    avr_init(board->avr);
    avr_load_firmware(board->avr, &image);
    board->avr->frequency = hertz;
    board->avr->vcc = board->avr->avcc = millivolts;
    board->avr->sleep = never_wait;
    // Or simavr would poll INT0, which is not used, in every cycle for which D2 is low.
    avr_extint_set_strict_lvl_trig(board->avr, 0, 0);
    avr_irq_register_notify(avr_io_getirq(board->avr, AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_OUT_TRIGGER), on_measuring, board);
    return board;
}

static void obey(const char *line) {
    int number, length = 0;
    double violence, x, y, z;
    if (sscanf(line, "%*s %d %d", &number, &length) < 1 || number < 0 || number >= board_count) exit(2);
    Board *board = &boards[number];
    if (sscanf(line, "move %*d %*d %lf %lf %lf %lf", &violence, &x, &y, &z) == 4) {
        memcpy(board->accelerometer.rest, (double[]){x, y, z}, sizeof board->accelerometer.rest);
        board->accelerometer.violence = violence;
        board->accelerometer.moving_until_ms = ms + length;
    } else if (!strncmp(line, "reset", 5)) {
        board->reset_at_ms = ms + 1 + length;
    } else if (!strncmp(line, "trip", 4)) {
        board->is_to_trip = true;
    } else if (!strncmp(line, "renew", 5)) {
        uint8_t erased[8];
        memset(erased, 0xFF, sizeof erased);
        avr_ioctl(board->avr, AVR_IOCTL_EEPROM_SET, &(avr_eeprom_desc_t){.ee = erased, .size = sizeof erased});
        board->accelerometer.is_unwired = true;
        board->reset_at_ms = ms + 1;
    } else if (!strncmp(line, "wire", 4)) {
        board->accelerometer.is_unwired = false;
    } else if (!strncmp(line, "cell", 4)) {
        avr_raise_irq(avr_io_getirq(board->avr, AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_ADC4), length / 2);
    } else {
        fprintf(stderr, "told ms=%ld awake=%ld radio=%d packets=%ld lost=%ld resets=%ld\n", ms, board->awake_cycles,
                radio_is_powered(&board->radio), radio_packets, radio_packets_lost, board->resets);
    }
}

static void read_commands(int descriptor) {
    static char line[100];
    static size_t length;
    for (char byte; read(descriptor, &byte, 1) == 1;) {
        if (byte != '\n' && length < sizeof line - 1) {
            line[length++] = byte;
        } else {
            line[length] = 0;
            length = 0;
            obey(line);
        }
    }
}

static void run(Board *board) {
    avr_t *avr = board->avr;
    avr_cycle_count_t until = (avr_cycle_count_t)(ms + 1) * (avr->frequency / 1000);
    if (board->has_tripped || (board->reset_at_ms && board->reset_at_ms == ms)) {
        avr_reset(avr);
        board->resets++;
        board->is_to_trip = board->has_tripped = false;
        // A Pro Mini's bootloader runs at every reset, and begins by clearing its own variables.
        memset(avr->data + 0x100, 0, 0x20D - 0x100);
        board->halted_until_ms = ms + (board == boards ? BOOTLOADER_MS : 1);
    }
    if (ms < board->halted_until_ms && avr->cycle < until) avr->cycle = until;
    while (avr->cycle < until && !board->has_tripped) {
        avr_cycle_count_t before = avr->cycle;
        bool was_awake = avr->state == cpu_Running;
        if (avr_run(avr) >= cpu_Done) exit(3);
        if (was_awake && avr->state == cpu_Running) board->awake_cycles += avr->cycle - before;
    }
}

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

int main(int count, char **arguments) {
    if (count != 5 && count != 7) return 2;
    int commands = atoi(arguments[1]), dice = count == 7 ? atoi(arguments[6]) : 0;
    double loss = atof(arguments[2]), speed = atof(arguments[3]);
    // simavr prints its own remarks to standard output.
    serial_out = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    fcntl(commands, F_SETFL, O_NONBLOCK);
    fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
    srand48(1);

    Board *host = add_board(arguments[4], 16000000, 5000);
    if (dice > 0) radio_attach(&host->radio, host->avr);
    if (dice == 0) accelerometer_attach(&host->accelerometer, host->avr);
    for (int die = 0; die < dice; die++) {
        Board *board = add_board(arguments[5], 8000000, 3300);
        radio_attach(&board->radio, board->avr);
        accelerometer_attach(&board->accelerometer, board->avr);
    }
    uint32_t no_flags = 0;
    avr_ioctl(host->avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
    avr_irq_t *uart = avr_io_getirq(host->avr, AVR_IOCTL_UART_GETIRQ('0'), 0);
    avr_irq_register_notify(uart + UART_IRQ_OUTPUT, on_serial_byte, NULL);

    for (double due = seconds();; ms++) {
        uint8_t bytes[4];
        ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
        if (length == 0) return 0;
        for (ssize_t i = 0; i < length && ms >= host->halted_until_ms; i++) avr_raise_irq(uart + UART_IRQ_INPUT, bytes[i]);
        if (ms % 10 == 0) read_commands(commands);
        for (Board *board = boards; board < boards + board_count; board++) {
            run(board);
            if (board->accelerometer.avr) accelerometer_step(&board->accelerometer, ms);
            if (board != host) radio_step(&board->radio, &host->radio, ms, loss);
        }
        double ahead = (due += 0.001 / speed) - seconds();
        if (ahead > 0.002) usleep(ahead * 1e6);
        if (ahead < -0.05) due = seconds();
    }
}
