package rpsls.opponent.mind;

import java.util.stream.IntStream;
import rpsls.opponent.Forecast;
import rpsls.rules.Weapon;

/** Sorts forecast chances into bands of ten points, and compares each band with how often its weapons were thrown. */
final class Calibration {

    private static final int ENOUGH = 1000;

    private final double[] promised = new double[10];
    private final int[] thrown = new int[10];
    private final int[] forecasts = new int[10];

    void add(Forecast forecast, Weapon weapon) {
        for (int position = 0; position < forecast.chances().size(); position++) {
            double chance = forecast.chances().get(position);
            int band = Math.min(9, (int) (chance * 10));
            promised[band] += chance;
            thrown[band] += position == weapon.position() ? 1 : 0;
            forecasts[band]++;
        }
    }

    /** The widest miss, in points, of any band that has enough forecasts. */
    double worstBand() {
        return IntStream.range(0, 10)
                .filter(band -> forecasts[band] >= ENOUGH)
                .mapToDouble(band -> 100 * Math.abs(promised[band] - thrown[band]) / forecasts[band])
                .max()
                .orElseThrow();
    }
}
