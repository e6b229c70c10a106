package rpsls.shell.preview;

import java.awt.Color;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import rpsls.board.WeaponIcons;
import rpsls.rules.FiveInARow;
import rpsls.rules.Outcome;
import rpsls.rules.Variant;
import rpsls.rules.Weapon;

/** Lays the pictures out, in the colours of the dark theme. */
final class Painter {
    private static final double MIDDLE = Canvas.WIDTH / 2.0;
    private static final Color TEXT = new Color(0xf3f3ff);
    private static final Color MUTED = new Color(0xb4b7d8);
    private static final Color EMPTY = new Color(0x3c3f73);
    private static final Color FACE_DOWN = new Color(0x5f4bc2);

    private final Canvas canvas = new Canvas();

    private Painter() {}

    static Canvas paint(Picture picture) {
        Painter painter = new Painter();
        if (picture instanceof Picture.Result result) {
            painter.result(result);
        } else if (picture instanceof Picture.Run run) {
            painter.run(run.rounds());
        } else {
            painter.motif((Picture.Motif) picture);
        }
        return painter.canvas;
    }

    private void motif(Picture.Motif motif) {
        switch (motif) {
            case WEAPONS -> weapons(315, 200);
            case FACE_OFF -> {
                hand(Weapon.SPOCK, 390, 315, 360);
                faceDown(810, 315, 360);
            }
            case PUZZLE -> {
                weapons(95, 84);
                faceDown(MIDDLE, 315, 270);
                IntStream.range(0, FiveInARow.WINS)
                        .forEach(win -> canvas.disc(along(win, FiveInARow.WINS, 104), 530, 88, EMPTY));
            }
            case CROWD ->
                IntStream.range(0, 21).forEach(index -> {
                    if (index == 10) {
                        faceDown(MIDDLE, 315, 170);
                    } else {
                        double y = 315 + (Math.floorDiv(index, 7) - 1) * 175;
                        hand(Variant.LIZARD_SPOCK.at(index * 3), along(index % 7, 7, 162), y, 132);
                    }
                });
        }
    }

    private void result(Picture.Result result) {
        weapons(85, 84);
        String score = result.wins() + "–" + result.losses();
        double size = Math.min(280, 1500.0 / score.length());
        for (int index = 0; index < score.length(); index++) {
            Color colour = index < score.indexOf('–') ? TEXT : MUTED;
            canvas.stroke(Glyphs.of(score.charAt(index)), along(index, score.length(), 0.7 * size), 305, size, colour);
        }
        marks(result.latest());
    }

    /** A tick and the round of the crack, or else the habit still face down. */
    private void run(List<Outcome> rounds) {
        weapons(85, 84);
        int first = Collections.indexOfSubList(rounds, Collections.nCopies(FiveInARow.WINS, Outcome.WIN));
        if (first < 0) {
            faceDown(MIDDLE, 305, 270);
        } else {
            String score = "✓" + (first + FiveInARow.WINS);
            for (int index = 0; index < score.length(); index++) {
                canvas.stroke(Glyphs.of(score.charAt(index)), along(index, score.length(), 210), 305, 280, TEXT);
            }
        }
        marks(rounds);
    }

    private void marks(List<Outcome> latest) {
        int rounds = latest.size();
        double step = Math.min(104, 1110.0 / Math.max(1, rounds));
        for (int round = 0; round < rounds; round++) {
            double x = along(round, rounds, step);
            switch (latest.get(round)) {
                case WIN -> mark('✓', new Color(0x35e3e3), x, step);
                case DRAW -> mark('=', MUTED, x, step);
                case LOSS -> mark('×', new Color(0xff7ac8), x, step);
            }
        }
    }

    private void mark(char sign, Color colour, double x, double step) {
        canvas.disc(x, 525, 0.86 * step, colour);
        canvas.stroke(Glyphs.of(sign), x, 525, 0.5 * step, Canvas.INK);
    }

    private void weapons(double y, double size) {
        List<Weapon> all = Variant.LIZARD_SPOCK.weapons();
        all.forEach(weapon -> hand(weapon, along(all.indexOf(weapon), all.size(), 1.12 * size), y, size));
    }

    private void hand(Weapon weapon, double x, double y, double size) {
        int colour = switch (weapon) {
            case ROCK -> 0xff8f7e;
            case PAPER -> 0x7db9ff;
            case SCISSORS -> 0xffc95c;
            case LIZARD -> 0x6fdc9c;
            case SPOCK -> 0xc9a2ff;
        };
        canvas.disc(x, y, size, new Color(colour));
        canvas.fill(WeaponIcons.outline(weapon), x, y, 0.62 * size, Canvas.INK);
    }

    private void faceDown(double x, double y, double size) {
        canvas.disc(x, y, size, FACE_DOWN);
        canvas.stroke(Glyphs.of('?'), x, y, 0.6 * size, TEXT);
    }

    /** Where one of a centred row stands. */
    private static double along(int index, int count, double step) {
        return MIDDLE + (index - (count - 1) / 2.0) * step;
    }
}
