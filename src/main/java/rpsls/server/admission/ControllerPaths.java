package rpsls.server.admission;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;
import rpsls.server.Requests;

/** The paths at which a controller answers in place of a page, as for an export. A feature claims one by its mapping. */
@Component
class ControllerPaths {

    /** Read at the first request, because filters are made before the controllers are. */
    private final Supplier<List<PathPattern>> patterns;

    ControllerPaths(@Qualifier("requestMappingHandlerMapping") ObjectProvider<RequestMappingHandlerMapping> mappings) {
        patterns = SingletonSupplier.of(() -> mappings.getObject().getHandlerMethods().keySet().stream()
                .flatMap(mapping -> mapping.getPatternValues().stream())
                .map(PathPatternParser.defaultInstance::parse)
                .toList());
    }

    boolean include(HttpServletRequest request) {
        PathContainer path = PathContainer.parsePath(Requests.path(request));
        return patterns.get().stream().anyMatch(pattern -> pattern.matches(path));
    }
}
