#include "engine/base/text.h"

#include "engine/base/float_mode.h"
#include "engine/base/sort.h"
#include "engine/base/vector.h"

#include <float.h>
#include <stdarg.h>
#include <string.h>

/* `digits` times ten to the power of `exponent`. */
typedef struct decimal {
    uint64_t digits;
    int exponent;
} decimal;

enum {
    SHORTEST = -1,
    LONGEST_NUMBER = 80
};

void urto_text_add(text_builder *text, const char *bytes, int count) {
    if (text->has_failed || count == 0)
        return;
    if (count > INT32_MAX - text->bytes.count ||
        !RESERVE_MORE(&text->allocator, text->bytes, count)) {
        text->has_failed = true;
        return;
    }
    memcpy(text->bytes.items + text->bytes.count, bytes, (size_t)count);
    text->bytes.count += count;
}

static void add_string(text_builder *text, const char *string) {
    urto_text_add(text, string, (int)strlen(string));
}

static void add_decimal(text_builder *text, bool is_negative, decimal number) {
    if (number.digits == 0) {
        add_string(text, "0");
        return;
    }
    for (; number.digits % 10 == 0; number.digits /= 10)
        number.exponent++;
    char spelt[LONGEST_NUMBER];
    int first = LONGEST_NUMBER;
    for (int place = min_int(number.exponent, 0); number.digits > 0 || place <= 0; place++) {
        if (place == 0 && number.exponent < 0)
            spelt[--first] = '.';
        bool is_padding = place < number.exponent;
        spelt[--first] = (char)(is_padding ? '0' : '0' + number.digits % 10);
        number.digits /= is_padding ? 1 : 10;
    }
    if (is_negative)
        spelt[--first] = '-';
    urto_text_add(text, spelt + first, LONGEST_NUMBER - first);
}

/* The scaling is in doubles, so it is good to about 1e-14. A decimal is taken only when it is
 * inside the float's rounding interval by far more than that. Nine digits always are. */
static decimal shortest_decimal(float value) {
    if (value == 0)
        return (decimal){0, 0};
    uint32_t bits_below = float_bits(value) - 1;
    float below;
    memcpy(&below, &bits_below, sizeof below);
    double allowed = 0.499999 * ((double)value - (double)below) / (double)value;
    double scaled = (double)value;
    int exponent = 0;
    for (; scaled >= 10; exponent++)
        scaled /= 10;
    for (; scaled < 1; exponent--)
        scaled *= 10;
    for (; fabs((double)(int64_t)(scaled + 0.5) - scaled) > allowed * scaled; exponent--)
        scaled *= 10;
    return (decimal){(uint64_t)(scaled + 0.5), exponent};
}

static decimal rounded_decimal(double value, int decimals) {
    int exponent = 0;
    for (; value >= 1e15; exponent++)
        value /= 10;
    for (; exponent > -decimals && value < 1e14; exponent--)
        value *= 10;
    return (decimal){(uint64_t)(value + 0.5), exponent};
}

static void add_real(text_builder *text, double value, int decimals) {
    if (isnan(value)) {
        add_string(text, "nan");
    } else if (fabs(value) > (double)FLT_MAX) {
        add_string(text, value < 0 ? "-inf" : "inf");
    } else {
        float_mode callers = urto_float_mode_enter();
        bool is_negative = value < 0;
        decimal number = decimals == SHORTEST ? shortest_decimal((float)fabs(value))
                                              : rounded_decimal(fabs(value), decimals);
        urto_float_mode_leave(callers);
        add_decimal(text, is_negative, number);
    }
}

static void add_integer(text_builder *text, int64_t value) {
    add_decimal(text, value < 0, (decimal){(uint64_t)(value < 0 ? -value : value), 0});
}

static void add_byte_in_hex(text_builder *text, unsigned byte) {
    static const char digits[] = "0123456789abcdef";
    urto_text_add(text, (char[]){digits[byte >> 4 & 15], digits[byte & 15]}, 2);
}

/* `at` follows a percent sign. Returns how long the conversion is from there. */
static int add_conversion(text_builder *text, const char *at, va_list *arguments) {
    /* NOLINTBEGIN(clang-analyzer-valist.Uninitialized): the caller started it */
    switch (*at) {
    case 's':
        add_string(text, va_arg(*arguments, const char *));
        return 1;
    case 'c':
        urto_text_add(text, &(char){(char)va_arg(*arguments, int)}, 1);
        return 1;
    case 'd':
        add_integer(text, va_arg(*arguments, int));
        return 1;
    case 'g':
        add_real(text, va_arg(*arguments, double), SHORTEST);
        return 1;
    case '.':
        assert(at[2] == 'f');
        add_real(text, va_arg(*arguments, double), at[1] - '0');
        return 3;
    case '0':
        assert(at[1] == '2' && at[2] == 'x');
        add_byte_in_hex(text, va_arg(*arguments, unsigned));
        return 3;
    default:
        assert(*at == '%');
        add_string(text, "%");
        return 1;
    }
    /* NOLINTEND(clang-analyzer-valist.Uninitialized) */
}

void urto_text_print(text_builder *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    while (*format) {
        int plain = 0;
        while (format[plain] && format[plain] != '%')
            plain++;
        urto_text_add(text, format, plain);
        format += plain;
        if (*format)
            format += 1 + add_conversion(text, format + 1, &arguments);
    }
    va_end(arguments);
}

int urto_text_copy_out(const text_builder *text, char *buffer, int capacity) {
    if (capacity > 0) {
        int fitting = min_int(text->bytes.count, capacity - 1);
        if (fitting > 0)
            memcpy(buffer, text->bytes.items, (size_t)fitting);
        buffer[fitting] = '\0';
    }
    return text->bytes.count;
}

void urto_text_release(text_builder *text) { RELEASE(&text->allocator, text->bytes); }
