package rpsls.support;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;

/** A moving picture that loops. It is small because its frames share one palette, and each holds only what has changed. */
public final class Gif {
    /** The last place in the palette is transparent. */
    private static final int UNCHANGED = 255;

    private record Frame(BufferedImage image, Duration shown) {}

    /** A colour that occurs in the frames, and the nearest to it that the palette has so far. */
    private static final class Colour {
        final int rgb;
        long pixels;
        int index;
        int error = Integer.MAX_VALUE;

        Colour(int rgb) {
            this.rgb = rgb;
        }

        void consider(int otherRgb, int otherIndex) {
            int distance = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int difference = ((rgb >> shift) & 0xff) - ((otherRgb >> shift) & 0xff);
                distance += difference * difference;
            }
            if (distance < error) {
                error = distance;
                index = otherIndex;
            }
        }
    }

    private final int width;
    private final int height;
    private final List<Frame> frames = new ArrayList<>();
    private final Map<Integer, Colour> colours = new HashMap<>();

    public Gif(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public void add(BufferedImage image, Duration shown) {
        Arrays.stream(pixels(image)).forEach(rgb -> colours.computeIfAbsent(rgb, Colour::new).pixels++);
        frames.add(new Frame(image, shown));
    }

    public void write(Path file) throws IOException {
        IndexColorModel palette = palette();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (OutputStream bytes = Files.newOutputStream(file);
                ImageOutputStream out = ImageIO.createImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            int[] onShow = new int[width * height];
            Arrays.fill(onShow, UNCHANGED);
            for (Frame frame : frames) {
                BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, palette);
                image.getRaster().setPixels(0, 0, width, height, paint(frame, onShow));
                writer.writeToSequence(new IIOImage(image, null, metadata(writer, image, frame.shown())), null);
            }
            writer.endWriteSequence();
        }
    }

    /** Each place goes to the colour that those before it serve worst, with some regard to how common it is. */
    private IndexColorModel palette() {
        int[] chosen = new int[UNCHANGED + 1];
        for (int index = 0; index < UNCHANGED; index++) {
            chosen[index] = Collections.max(
                            colours.values(),
                            Comparator.comparingDouble(colour -> colour.error * Math.sqrt((double) colour.pixels)))
                    .rgb;
            for (Colour colour : colours.values()) {
                colour.consider(chosen[index], index);
            }
        }
        return new IndexColorModel(8, chosen.length, chosen, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    }

    /** Paints a frame over what is on show, and returns the changes. */
    private int[] paint(Frame frame, int[] onShow) {
        int[] pixels = pixels(frame.image());
        int[] changes = new int[onShow.length];
        for (int i = 0; i < onShow.length; i++) {
            int index = colours.get(pixels[i]).index;
            changes[i] = index == onShow[i] ? UNCHANGED : index;
            onShow[i] = index;
        }
        return changes;
    }

    private int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, width, height, null, 0, width);
    }

    private static IIOMetadata metadata(ImageWriter writer, BufferedImage image, Duration shown) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        node(root, "ImageDescriptor").setAttribute("interlaceFlag", "FALSE");
        node(root, "GraphicControlExtension").setAttribute("disposalMethod", "doNotDispose");
        node(root, "GraphicControlExtension").setAttribute("delayTime", String.valueOf(shown.toMillis() / 10));

        IIOMetadataNode loopForEver = new IIOMetadataNode("ApplicationExtension");
        loopForEver.setAttribute("applicationID", "NETSCAPE");
        loopForEver.setAttribute("authenticationCode", "2.0");
        loopForEver.setUserObject(new byte[] {1, 0, 0});
        root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loopForEver);

        metadata.setFromTree(metadata.getNativeMetadataFormatName(), root);
        return metadata;
    }

    private static IIOMetadataNode node(IIOMetadataNode root, String name) {
        return (IIOMetadataNode) root.getElementsByTagName(name).item(0);
    }
}
