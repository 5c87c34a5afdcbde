#include "tests/bench/speed/chart.h"

/* In pixels. */
#define WIDTH 720
#define MARGIN 20
#define PLOT_LEFT 140
#define PLOT_WIDTH 520
#define PLOT_TOP 76
#define FOOT 36
#define BAR 14
#define ROW_GAP 10
#define MEAN_GAP 12 /* more, below a mean */
#define KEY_PITCH 104
#define TO_BASELINE 4 /* from the middle of a line of text */

#define MOST_TICKS 8

#define INK "#1f2328"
#define FAINT_INK "#59636e"
#define RULE "#d8dee4"

/* They differ in lightness too, for readers who cannot tell the hues apart. */
static const char *const colors[MAX_THREAD_COUNTS] = {"#1f62b5", "#f0a03c", "#2f9e78", "#c9a6e0"};

static int row_height(const chart *figures, const chart_row *row) {
    return figures->bars_per_row * BAR + ROW_GAP + (row->is_mean ? MEAN_GAP : 0);
}

static double largest_ratio(const chart *figures) {
    double largest = 1;
    for (int i = 0; i < figures->row_count; i++) {
        for (int bar = 0; bar < figures->bars_per_row; bar++) {
            largest = fmax(largest, figures->rows[i].ratios[bar]);
        }
    }
    return largest;
}

static void write_heading(FILE *file, const chart *figures, int height) {
    fprintf(file,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"13\" "
            "fill=\"" INK "\" role=\"img\">\n<title>Urto's speed against %s, by scene</title>\n",
            WIDTH, height, WIDTH, height, figures->peer);
    fprintf(file,
            "<rect x=\"0.5\" y=\"0.5\" width=\"%d\" height=\"%d\" rx=\"6\" fill=\"#ffffff\" "
            "stroke=\"" RULE "\"/>\n",
            WIDTH - 1, height - 1);
    fprintf(file,
            "<text x=\"%d\" y=\"32\" font-size=\"16\" font-weight=\"bold\">Times as fast as "
            "%s</text>\n",
            MARGIN, figures->peer);
    for (int bar = 0; bar < figures->bars_per_row; bar++) {
        int x = PLOT_LEFT + bar * KEY_PITCH, threads = figures->threads[bar];
        fprintf(file,
                "<rect x=\"%d\" y=\"49\" width=\"12\" height=\"12\" fill=\"%s\"/>"
                "<text x=\"%d\" y=\"60\">%d thread%s</text>\n",
                x, colors[bar], x + 18, threads, threads > 1 ? "s" : "");
    }
}

static void write_upright(FILE *file, double x, int bottom, const char *color) {
    fprintf(file, "<path d=\"M%.1f %dV%d\" stroke=\"%s\"/>\n", x, PLOT_TOP, bottom, color);
}

static void write_axis(FILE *file, int ticks, int per_tick, int bottom) {
    for (int tick = 0; tick <= ticks; tick++) {
        double x = PLOT_LEFT + (double)PLOT_WIDTH * tick / ticks;
        write_upright(file, x, bottom, RULE);
        fprintf(file,
                "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\" fill=\"" FAINT_INK
                "\">%d</text>\n",
                x, bottom + 18, tick * per_tick);
    }
}

/* `unit` is the length of a bar of 1. */
static void write_row(FILE *file, const chart *figures, const chart_row *row, int top,
                      double unit) {
    fprintf(file, "<g%s>\n<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>\n",
            row->is_mean ? " font-weight=\"bold\"" : "", PLOT_LEFT - 10,
            top + figures->bars_per_row * BAR / 2 + TO_BASELINE, row->name);
    for (int bar = 0; bar < figures->bars_per_row; bar++) {
        double ratio = row->ratios[bar];
        int y = top + bar * BAR;
        char label[24] = "no time";
        if (ratio > 0) {
            snprintf(label, sizeof label, "%.2f", ratio);
            fprintf(file, "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"%s\"/>",
                    PLOT_LEFT, y, ratio * unit, BAR - 1, colors[bar]);
        }
        /* A short bar's figure stands clear of the line at 1. */
        fprintf(file, "<text x=\"%.1f\" y=\"%d\" font-size=\"11\">%s</text>\n",
                PLOT_LEFT + fmax(ratio, 1) * unit + 5, y + BAR / 2 + TO_BASELINE - 1, label);
    }
    fprintf(file, "</g>\n");
}

void write_chart(FILE *file, const chart *figures) {
    int bottom = PLOT_TOP;
    for (int i = 0; i < figures->row_count; i++) {
        bottom += row_height(figures, &figures->rows[i]);
    }
    int per_tick = (int)ceil(largest_ratio(figures) / MOST_TICKS);
    int ticks = (int)ceil(largest_ratio(figures) / per_tick);
    double unit = (double)PLOT_WIDTH / (ticks * per_tick);

    write_heading(file, figures, bottom + FOOT);
    write_axis(file, ticks, per_tick, bottom);
    for (int i = 0, top = PLOT_TOP + ROW_GAP / 2; i < figures->row_count; i++) {
        write_row(file, figures, &figures->rows[i], top, unit);
        top += row_height(figures, &figures->rows[i]);
    }
    write_upright(file, PLOT_LEFT + unit, bottom, INK);
    fprintf(file, "</svg>\n");
}
