// As much of Arduino's interface as the library uses, for an architecture that is not the AVR.
// It needs no C library, so that clang can compile it for any target.
#ifndef TESTS_ARDUINO_FACE_ARDUINO_H
#define TESTS_ARDUINO_FACE_ARDUINO_H

#include <stddef.h>
#include <stdint.h>

extern "C" {
size_t strlen(const char *text);
void *memset(void *bytes, int value, size_t size);
}

long random(long limit);

struct String {
    explicit String(const char *start = "")
    {
        while (*start)
            concat(*start++);
    }
    bool concat(char character) { return (text[size++] = character); }
    const char *c_str() const { return text; }
    size_t length() const { return size; }
    char text[400] = {};
    size_t size = 0;
};

struct Print;

struct Printable {
    virtual size_t printTo(Print &out) const = 0;
};

struct Print {
    virtual size_t write(uint8_t byte) = 0;
    size_t print(char character) { return write(character); }
    size_t print(const String &text) { return print(text.c_str()); }
    size_t print(const char *text);
    size_t print(int number);
    size_t print(size_t number) { return print(static_cast<int>(number)); }
    size_t print(const Printable &thing) { return thing.printTo(*this); }
    size_t println() { return print("\r\n"); }
};

extern struct Monitor : Print {
    void begin(long) {}
    size_t write(uint8_t byte) override;
} Serial;

#endif
