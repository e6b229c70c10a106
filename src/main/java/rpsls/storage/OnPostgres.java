package rpsls.storage;

import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.util.StringUtils;

/** Holds when the settings or the platform name a database. Otherwise the game uses SQLite. */
class OnPostgres implements Condition {
    @Override
    public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
        return isChosen(context.getEnvironment().getProperty("spring.datasource.url"));
    }

    /** The game's own setting wins over the platform's, even when it is empty. */
    static boolean isChosen(@Nullable String ownUrl) {
        return ownUrl == null ? DatabaseUrl.fromEnvironment().isPresent() : StringUtils.hasText(ownUrl);
    }

    static final class Not extends OnPostgres {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return !super.matches(context, metadata);
        }
    }
}
