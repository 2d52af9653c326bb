# `make` builds the three images. docs/dice.md says how to wire and flash them.

# Two tables in one room need two channels, each from 0 to 83. 76 lies above the usual Wi-Fi channels.
CHANNEL ?= 76
PORT ?= /dev/ttyUSB0
# 57600 for a Nano with the old bootloader.
NANO_BAUD ?= 115200
VERSION := 1.2

WARNINGS := -std=gnu11 -Wall -Wextra -Wshadow -Werror
HEADERS := $(wildcard */*.h) Makefile
AVR_FLAGS := $(WARNINGS) -mmcu=atmega328p -Os -ffunction-sections -Wl,--gc-sections -DCHANNEL=$(CHANNEL) -DVERSION='"$(VERSION)"'
SENSING := avr/adxl345.c avr/identity.c logic/detector.c logic/wire.c

.PHONY: images for-tests clean flash-die flash-base flash-wired packages test-packages flash-packages

images: build/die.hex build/base.hex build/wired.hex

for-tests: images build/logic.so build/bench

build/die.elf: HERTZ := 8000000
# What outlasts a reset must lie above the bootloader's variables, which end at 0x20D.
build/die.elf: AVR_FLAGS += -Wl,--section-start=.noinit=0x800400
build/die.elf: die.c avr/nrf24.c logic/outbox.c $(SENSING)
build/base.elf build/wired.elf: HERTZ := 16000000
build/base.elf: base.c avr/nrf24.c avr/host.c logic/wire.c
build/wired.elf: wired.c avr/host.c $(SENSING)

build/%.elf: $(HEADERS) build/channel-$(CHANNEL) | packages
	avr-gcc $(AVR_FLAGS) -DF_CPU=$(HERTZ)UL $(filter %.c,$^) -o $@

build/%.hex: build/%.elf
	avr-objcopy --output-target=ihex --only-section=.text --only-section=.data $< $@

# A new channel makes a new file, and so new images.
build/channel-$(CHANNEL):
	@mkdir -p build && rm -f build/channel-* && touch $@

build/logic.so: $(wildcard logic/*.c) $(HEADERS) | build/channel-$(CHANNEL) test-packages
	$(CC) $(WARNINGS) -O2 -shared -fPIC -fsanitize=undefined -fsanitize-undefined-trap-on-error $(filter %.c,$^) -o $@

build/bench: $(wildcard bench/*.c) $(HEADERS) | build/channel-$(CHANNEL) test-packages
	$(CC) $(WARNINGS) -Wno-unused-parameter -O2 $(filter %.c,$^) -lsimavr -lelf -lm -o $@

flash-die: BAUD := 57600
flash-base flash-wired: BAUD := $(NANO_BAUD)
flash-die flash-base flash-wired: flash-%: build/%.hex | flash-packages
	avrdude -p atmega328p -c arduino -P $(PORT) -b $(BAUD) -D -U flash:w:$<:i

packages:
	@../scripts/system-packages firmware

test-packages: packages
	@../scripts/system-packages test

flash-packages: packages
	@../scripts/system-packages flash

clean:
	rm -rf build
