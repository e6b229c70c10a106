package rpsls.daily;

import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.match.PuzzleGuesses;

/** Tells other features how a guess went. */
@Component
class StoredGuesses implements PuzzleGuesses {

    private final JdbcClient jdbc;

    StoredGuesses(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public Optional<Boolean> wasNamed(MatchId id) {
        return jdbc.sql("select named from puzzle_tries where match_id = ? and named is not null")
                .param(id.text())
                .query((row, index) -> row.getInt("named") == 1)
                .optional();
    }
}
