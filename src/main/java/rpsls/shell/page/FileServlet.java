package rpsls.shell.page;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import rpsls.ui.Resources;

/** Serves every script, stylesheet, font and icon. */
final class FileServlet extends HttpServlet {
    private static final CacheControl FOR_GOOD =
            CacheControl.maxAge(Duration.ofDays(365)).cachePublic().immutable();

    private static final CacheControl FOR_A_MONTH = CacheControl.maxAge(Duration.ofDays(30));

    private static final String PUBLIC = "META-INF/resources";

    private final ThemeFiles theme;

    /** Soft, so that a file can be dropped when memory is short, but never while it is being sent. */
    private final Cache<String, @Nullable StaticFile> files =
            Caffeine.newBuilder().softValues().build();

    FileServlet(ThemeFiles theme) {
        this.theme = theme;
    }

    @Configuration(proxyBeanMethods = false)
    static class Registration {
        @Bean
        ServletRegistrationBean<FileServlet> fileServlet(ThemeFiles theme) {
            return new ServletRegistrationBean<>(
                    new FileServlet(theme),
                    "/theme/*",
                    "/VAADIN/build/*",
                    "/VAADIN/static/*",
                    "/icons/*",
                    "/favicon.ico",
                    "/manifest.webmanifest",
                    "/offline-worker.js");
        }
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String path = request.getServletPath() + requireNonNullElse(request.getPathInfo(), "");
        StaticFile file = files.get(path, this::load);
        if (file == null) {
            response.sendError(HttpServletResponse.SC_NOT_FOUND);
            return;
        }
        response.setContentType(getServletContext().getMimeType(path));
        Optional<byte[]> body = file.answer(request, response);
        if (body.isPresent()) {
            Download.start(request, body.get());
        }
    }

    /** The addresses of the theme and of Vaadin's scripts change with their content. */
    private @Nullable StaticFile load(String path) {
        if (path.startsWith("/theme/")) {
            return theme.at(path)
                    .map(bytes -> new StaticFile(path, bytes, Optional.empty(), FOR_GOOD))
                    .orElse(null);
        } else if (path.startsWith("/VAADIN/")) {
            return fromJar((path.startsWith("/VAADIN/build/") ? Bundle.FILES : PUBLIC) + path, FOR_GOOD);
        }
        return fromJar(PUBLIC + path, path.startsWith("/icons/") ? FOR_A_MONTH : CacheControl.noCache());
    }

    private static @Nullable StaticFile fromJar(String name, CacheControl caching) {
        return read(name)
                .map(bytes -> new StaticFile(name, bytes, read(name + ".br"), caching))
                .orElse(null);
    }

    private static Optional<byte[]> read(String name) {
        return new ClassPathResource(name).isReadable() ? Optional.of(Resources.bytes(name)) : Optional.empty();
    }
}
