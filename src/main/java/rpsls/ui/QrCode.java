package rpsls.ui;

import static rpsls.ui.Words.say;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import com.vaadin.flow.component.Svg;

/** A link as a QR code: dark on white in either theme, because some cameras cannot read the reverse. */
public final class QrCode extends Svg {

    private static final int QUIET_ZONE = 4;

    public QrCode(String link) {
        setId("qr");
        ByteMatrix modules = encode(link);
        int side = modules.getWidth() + 2 * QUIET_ZONE;
        Sketch sketch = new Sketch(side, side, say("qr.label"))
                .add(
                        "<rect width='%d' height='%1$d' fill='#fff'/><path fill='#14152e' shape-rendering='crispEdges' d='",
                        side);
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                if (modules.get(x, y) == 1) {
                    sketch.add("M%d %dh1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
                }
            }
        }
        setSvg(sketch.add("'/>").svg());
    }

    private static ByteMatrix encode(String link) {
        try {
            return Encoder.encode(link, ErrorCorrectionLevel.M).getMatrix();
        } catch (WriterException e) {
            throw new IllegalArgumentException("The link is too long for a QR code", e);
        }
    }
}
