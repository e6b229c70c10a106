package rpsls.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;

/** A download as CSV that a spreadsheet opens as it is. */
public final class Csv {
    /** Excel takes a file for UTF-8 only if it starts with a byte-order mark. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Where a spreadsheet could see a formula begin: at the start, or after the semicolon that some split cells at. */
    private static final Pattern FORMULA = Pattern.compile("(?<=^|;)(?=[\\s\"]*[=+\\-@＝＋－＠])");

    private final Writer out;
    private final String separator;

    /** Begins a download, with commas between its cells unless the request came by a link that asks for semicolons. */
    public Csv(HttpServletRequest request, HttpServletResponse response, String fileName, String header)
            throws IOException {
        separator = "semicolon".equalsIgnoreCase(request.getParameter("separator")) ? ";" : ",";
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + fileName + "\"");
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        // Not the response's own writer, which would hide a cancelled download and let the reading go on.
        out = new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8));
        row(BYTE_ORDER_MARK + header.replace(",", separator));
    }

    /** The link to a download for a reader. Where numbers have a decimal comma, Excel splits cells at semicolons. */
    public static String linkFor(Locale language, String address) {
        return DecimalFormatSymbols.getInstance(language).getDecimalSeparator() == ','
                ? address + "?separator=semicolon"
                : address;
    }

    /** A cell for something that a person wrote, which stays text. */
    public String text(String typed) {
        String text = FORMULA.matcher(typed).replaceAll("'");
        return text.contains(",") || text.contains(separator) || text.contains("\"")
                ? '"' + text.replace("\"", "\"\"") + '"'
                : text;
    }

    public void row(Object... cells) throws IOException {
        out.write(Stream.of(cells).map(String::valueOf).collect(joining(separator, "", "\r\n")));
    }

    public void finish() throws IOException {
        out.flush();
    }
}
