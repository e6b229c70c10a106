package rpsls.daily;

import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import rpsls.match.MatchId;
import rpsls.match.PuzzleOutcomes;

/** Tells other features how a try went. */
@Component
class StoredOutcomes implements PuzzleOutcomes {

    private final JdbcClient jdbc;

    StoredOutcomes(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public Optional<Boolean> wasNamed(MatchId id) {
        return jdbc.sql("select named from puzzle_tries where match_id = ? and named is not null")
                .param(id.text())
                .query((row, index) -> row.getInt("named") == 1)
                .optional();
    }

    @Override
    public boolean wasLate(MatchId id) {
        return jdbc.sql("select exists (select 1 from puzzle_tries where match_id = ? and late = 1)")
                .param(id.text())
                .query(Boolean.class)
                .single();
    }
}
