package rpsls.daily;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.limits.LimitReached;
import rpsls.match.MatchChanged;
import rpsls.match.MatchQuota;
import rpsls.match.StoredMatch;
import rpsls.player.Membership;
import rpsls.player.Name;
import rpsls.player.PlayerForgotten;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.PlayersMerged;
import rpsls.rules.Status;

/** Who is in which circle. Each change is one transaction, which locks players before circles. */
@Service
@Transactional
class Circles implements Membership {
    private final CircleTable table;
    private final Players players;
    private final MatchQuota quota;
    private final ApplicationEventPublisher events;
    private final RandomGenerator random;

    Circles(
            CircleTable table,
            Players players,
            MatchQuota quota,
            ApplicationEventPublisher events,
            RandomGenerator random) {
        this.table = table;
        this.players = players;
        this.quota = quota;
        this.events = events;
        this.random = random;
    }

    CircleLink create(PlayerId maker, Optional<Name> name) {
        quota.countNewMatch(maker);
        players.enrol(maker);
        CircleLink link = CircleLink.draw(random);
        table.add(link, name, maker);
        join(maker, link);
        return link;
    }

    /** Does nothing if the link has been replaced, or the circle is full. */
    void join(PlayerId player, CircleLink link) {
        players.enrol(player);
        List<Circle> own = table.of(player);
        table.lock(link.id())
                .filter(circle -> circle.link().equals(link)
                        && !circle.isFull()
                        && memberOf(player, circle.id()).isEmpty())
                .ifPresent(circle -> {
                    if (own.size() >= Circle.MOST_FOR_A_PLAYER) {
                        throw new LimitReached("circles", Circle.MOST_FOR_A_PLAYER);
                    }
                    table.addMember(circle.id(), player);
                    announce(circle.id());
                });
    }

    void leave(PlayerId player, String id) {
        table.lock(id).flatMap(circle -> memberOf(player, id)).ifPresent(own -> remove(id, own.number()));
    }

    void remove(PlayerId keeper, String id, int number) {
        lockAsKeeper(keeper, id).ifPresent(circle -> remove(id, number));
    }

    void replaceLink(PlayerId keeper, String id) {
        lockAsKeeper(keeper, id).ifPresent(circle -> {
            table.setSecret(circle.link().replaced(random));
            announce(id);
        });
    }

    /** Tells the pages of a player's circles that there is a new result or name to show. */
    void announceNewsOf(PlayerId player) {
        table.of(player).forEach(circle -> announce(circle.id()));
    }

    @Override
    public boolean includes(PlayerId player) {
        return !table.of(player).isEmpty();
    }

    @EventListener
    void follow(MatchChanged changed) {
        StoredMatch match = changed.match();
        if (match.mode().equals(Try.MODE) && match.status() == Status.COMPLETED) {
            announceNewsOf(requireNonNull(match.host()));
        }
    }

    @EventListener
    void forget(PlayerForgotten forgotten) {
        table.of(forgotten.player()).forEach(circle -> leave(forgotten.player(), circle.id()));
        table.forgetNamesGivenBy(forgotten.player()).forEach(this::announce);
    }

    /** In a circle that both are in, the player keeps the longer standing. */
    @EventListener
    void handOver(PlayersMerged merged) {
        for (Circle circle : table.of(merged.from())) {
            table.lock(circle.id());
            table.members(circle.id()).stream()
                    .filter(member -> member.player().equals(merged.from())
                            || member.player().equals(merged.into()))
                    .skip(1)
                    .forEach(later -> table.removeMember(circle.id(), later.number()));
        }
        table.handOver(merged);
        announceNewsOf(merged.into());
    }

    private Optional<Circle> lockAsKeeper(PlayerId player, String id) {
        return table.lock(id).filter(circle -> table.members(id).get(0).player().equals(player));
    }

    private Optional<CircleTable.Member> memberOf(PlayerId player, String id) {
        return table.members(id).stream()
                .filter(member -> member.player().equals(player))
                .findFirst();
    }

    private void remove(String id, int number) {
        table.removeMember(id, number);
        announce(id);
    }

    private void announce(String id) {
        events.publishEvent(new Circle.Changed(id));
    }
}
