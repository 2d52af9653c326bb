// The kernel's side of a USB camera, preloaded under OpenCV: it answers V4L2's ioctls on whatever device they are sent to.
// Its state is the files in $WEBCAM: `autofocus`, `focus`, `autoexposure` and `exposure` are its controls,
// and `automatic` and `manual` its picture
// with both left to it, and with one held. With a file `yuyv` it has no MJPEG.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <linux/videodev2.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { WIDTH = 1280, HEIGHT = 720, BUFFER = WIDTH * HEIGHT * 2 };

static FILE *state(const char *name, const char *mode) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("WEBCAM"), name);
    return fopen(path, mode);
}

// -1 if there is no such file.
static int number_in(const char *name) {
    int value = -1;
    FILE *file = state(name, "r");
    if (file && fscanf(file, "%d", &value) != 1) value = 0;
    if (file) fclose(file);
    return value;
}

static const char *control(__u32 id) {
    if (id == V4L2_CID_EXPOSURE_AUTO) return "autoexposure";
    if (id == V4L2_CID_EXPOSURE_ABSOLUTE) return "exposure";
    return id == V4L2_CID_FOCUS_AUTO ? "autofocus" : id == V4L2_CID_FOCUS_ABSOLUTE ? "focus" : "none";
}

static int set_control(const struct v4l2_control *wanted) {
    if (wanted->id == V4L2_CID_FOCUS_ABSOLUTE && number_in("autofocus") == 1) return EACCES;
    if (wanted->id == V4L2_CID_EXPOSURE_ABSOLUTE && number_in("autoexposure") != 1) return EACCES;
    FILE *file = state(control(wanted->id), "r+"), *log = state("log", "a");
    fprintf(log, "%s=%d\n", control(wanted->id), wanted->value);
    fprintf(file, "%-5d", wanted->value);
    fclose(file);
    fclose(log);
    return 0;
}

static int give_frame(int device, struct v4l2_buffer *buffer) {
    static char picture[BUFFER];
    usleep(50000);
    FILE *file = state(number_in("autofocus") && number_in("autoexposure") != 1 ? "automatic" : "manual", "r");
    if (!file) return ENODEV;
    buffer->index = 0;
    buffer->length = BUFFER;
    buffer->bytesused = fread(picture, 1, BUFFER, file);
    fclose(file);
    return pwrite(device, picture, buffer->bytesused, 0) < 0 ? EIO : 0;
}

// The device becomes plain memory, so that it can be mapped.
static int make_buffers(int device, __u32 count) {
    int memory = memfd_create("buffers", 0);
    return ftruncate(memory, count * BUFFER) || dup2(memory, device) < 0 || close(memory) ? ENOMEM : 0;
}

static int answer(int device, __u32 request, void *argument) {
    struct v4l2_pix_format *format = &((struct v4l2_format *)argument)->fmt.pix;
    struct v4l2_buffer *buffer = argument;
    struct v4l2_control *value = argument;
    switch (request) {
    case VIDIOC_QUERYCAP:
        ((struct v4l2_capability *)argument)->capabilities = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
        return 0;
    case VIDIOC_G_FMT:
    case VIDIOC_S_FMT:
        // A driver answers with the nearest that it has.
        if (format->pixelformat != V4L2_PIX_FMT_MJPEG || number_in("yuyv") >= 0) format->pixelformat = V4L2_PIX_FMT_YUYV;
        format->width = WIDTH, format->height = HEIGHT, format->bytesperline = 2 * WIDTH, format->sizeimage = BUFFER;
        return 0;
    case VIDIOC_REQBUFS:
        return make_buffers(device, ((struct v4l2_requestbuffers *)argument)->count);
    case VIDIOC_QUERYBUF:
        buffer->length = BUFFER, buffer->m.offset = buffer->index * BUFFER;
        return 0;
    case VIDIOC_DQBUF:
        return give_frame(device, buffer);
    case VIDIOC_QUERYCTRL:
        ((struct v4l2_queryctrl *)argument)->maximum = 255;
        return number_in(control(value->id)) < 0 ? EINVAL : 0;
    case VIDIOC_G_CTRL:
        return (value->value = number_in(control(value->id))) < 0 ? EINVAL : 0;
    case VIDIOC_S_CTRL:
        return number_in(control(value->id)) < 0 ? EINVAL : set_control(value);
    case VIDIOC_QBUF:
    case VIDIOC_STREAMON:
    case VIDIOC_STREAMOFF:
        return 0;
    }
    return ENOTTY;
}

int ioctl(int device, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (_IOC_TYPE(request) != 'V') return syscall(SYS_ioctl, device, request, argument);
    return (errno = answer(device, request, argument)) ? -1 : 0;
}
