package rpsls.shell.preview;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.DoubleSupplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import rpsls.ui.Icon;

/** A picture of the size that chat apps want, on which shapes are placed by their centres. */
final class Canvas {
    static final int WIDTH = 1200;
    static final int HEIGHT = 630;
    static final Color INK = new Color(0x14152e);

    private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
    private final Graphics2D graphics = image.createGraphics();

    Canvas() {
        graphics.setColor(INK);
        graphics.fillRect(0, 0, WIDTH, HEIGHT);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    void disc(double x, double y, double size, Color colour) {
        fill(new Ellipse2D.Double(0, 0, Icon.GRID, Icon.GRID), x, y, size, colour);
    }

    void fill(String path, double x, double y, double size, Color colour) {
        fill(parse(path), x, y, size, colour);
    }

    /** Paints along a path with a thick round pen. */
    void stroke(String path, double x, double y, double size, Color colour) {
        BasicStroke pen = new BasicStroke(4.4f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
        fill(pen.createStrokedShape(parse(path)), x, y, size, colour);
    }

    byte[] png() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }

    private void fill(Shape shape, double x, double y, double size, Color colour) {
        graphics.setColor(colour);
        graphics.fill(new AffineTransform(size / Icon.GRID, 0, 0, size / Icon.GRID, x - size / 2, y - size / 2)
                .createTransformedShape(shape));
    }

    /** Line Awesome's paths have only these four commands, with spaces between all their parts. */
    private static Shape parse(String path) {
        Path2D shape = new Path2D.Double();
        Iterator<String> parts = List.of(path.split(" ")).iterator();
        DoubleSupplier next = () -> Double.parseDouble(parts.next());
        while (parts.hasNext()) {
            switch (parts.next()) {
                case "M" -> shape.moveTo(next.getAsDouble(), next.getAsDouble());
                case "L" -> shape.lineTo(next.getAsDouble(), next.getAsDouble());
                case "C" ->
                    shape.curveTo(
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble(),
                            next.getAsDouble());
                case "Z" -> shape.closePath();
                default -> throw new IllegalArgumentException("Not a plain path: " + path);
            }
        }
        return shape;
    }
}
