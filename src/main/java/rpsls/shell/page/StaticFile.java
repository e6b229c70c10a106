package rpsls.shell.page;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.web.context.request.ServletWebRequest;

/** A file that is the same for everyone. It is compressed once, and all of its readers share the bytes. */
final class StaticFile {
    private static final Pattern TEXT = Pattern.compile(".*\\.(css|js|svg|webmanifest)");

    private final byte[] plain;
    private final CacheControl caching;
    private final String version;

    /** By the name of the encoding, the smallest first. */
    private final Map<String, byte[]> compressed = new LinkedHashMap<>();

    StaticFile(String name, byte[] plain, Optional<byte[]> brotli, CacheControl caching) {
        this.plain = plain;
        this.caching = caching;
        CRC32 checksum = new CRC32();
        checksum.update(plain);
        version = "W/\"" + checksum.getValue() + "\"";
        brotli.ifPresent(bytes -> compressed.put("br", bytes));
        if (TEXT.matcher(name).matches()) {
            compressed.put("gzip", gzip(plain));
        }
    }

    /** Sets the reply's headers, and returns its body unless the browser has that already. */
    Optional<byte[]> answer(HttpServletRequest request, HttpServletResponse response) {
        response.setHeader(HttpHeaders.CACHE_CONTROL, caching.getHeaderValue());
        response.setHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_ENCODING);
        if (new ServletWebRequest(request, response).checkNotModified(version)) {
            return Optional.empty();
        }
        String accepted = requireNonNullElse(request.getHeader(HttpHeaders.ACCEPT_ENCODING), "");
        Optional<String> encoding =
                compressed.keySet().stream().filter(accepted::contains).findFirst();
        encoding.ifPresent(name -> response.setHeader(HttpHeaders.CONTENT_ENCODING, name));
        byte[] body = encoding.map(compressed::get).orElse(plain);
        response.setContentLength(body.length);
        return Optional.of(body);
    }

    private static byte[] gzip(byte[] plain) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream zip = new GZIPOutputStream(bytes)) {
            zip.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
