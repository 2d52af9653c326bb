// One die on a USB cable: no radio, no battery and no base station.
#include "avr/adxl345.h"
#include "avr/host.h"
#include "avr/identity.h"
#include "logic/detector.h"

#define HELLO "HELLO,tableside-dice,1,wired-" VERSION
enum { STEPS_A_TICK = TICK_MS / HOST_STEP_MS, STEPS_A_BEAT = 8 * STEPS_A_TICK };

int main(void) {
    host_begin();
    host_send(HELLO);
    bool has_sensor = adxl345_is_there();
    adxl345_measure();
    // With no accelerometer there is no noise to draw an id from.
    Report report = has_sensor ? identity_begin() : (Report){0};
    Detector detector = {0};
    for (uint8_t step = 0;; step = (step + 1) % STEPS_A_BEAT) {
        if (host_has_asked()) {
            host_send(HELLO);
            report.state = RESTING;
            if (has_sensor) host_report(&report);
        }
        if (step == 0) host_send(has_sensor ? "BEAT" : "FAULT,accelerometer");
        if (has_sensor && step % STEPS_A_TICK == 0) {
            Vector sample = adxl345_read();
            uint8_t event = detector_feed(&detector, &sample);
            if (event) {
                identity_advance(&report, event, sample);
                host_report(&report);
            }
        }
        host_wait();
    }
}
