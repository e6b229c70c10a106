package rpsls.daily.circle;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import rpsls.daily.ResultChanged;
import rpsls.limits.LimitReached;
import rpsls.match.MatchQuota;
import rpsls.player.Membership;
import rpsls.player.Name;
import rpsls.player.PlayerForgotten;
import rpsls.player.PlayerId;
import rpsls.player.Players;
import rpsls.player.PlayersMerged;
import rpsls.rules.Refusal;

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
        CircleLink link = CircleLink.fresh(random);
        table.add(link, name, maker);
        join(maker, link);
        return link;
    }

    /** Adds a player to the circle that a link leads to, unless they are in it already. */
    Optional<Refusal> join(PlayerId player, CircleLink link) {
        players.enrol(player);
        List<Circle> own = table.of(player);
        Circle circle = table.lock(link.id()).orElse(null);
        if (memberOf(player, link.id()).isPresent()) {
            return Optional.empty();
        }
        if (circle == null || !circle.link().equals(link)) {
            return Optional.of(Refusal.CIRCLE_LINK_DEAD);
        }
        if (circle.isFull()) {
            return Optional.of(Refusal.CIRCLE_FULL);
        }
        if (own.size() >= Circle.MOST_FOR_A_PLAYER) {
            throw new LimitReached("circles", Circle.MOST_FOR_A_PLAYER);
        }
        table.addMember(circle.id(), player);
        announce(circle.id());
        return Optional.empty();
    }

    /** Takes a player out of a circle. It is never refused: someone who is not in it has what they asked for. */
    void leave(PlayerId player, String id) {
        table.lock(id).flatMap(circle -> memberOf(player, id)).ifPresent(own -> remove(id, own.number()));
    }

    /** Removes a member, and replaces the link with it, so that they cannot join again. */
    Optional<Refusal> remove(PlayerId keeper, String id, int number) {
        Circle circle = lockAsKeeper(keeper, id).orElse(null);
        if (circle == null) {
            return Optional.of(Refusal.NOT_CIRCLE_KEEPER);
        }
        if (table.members(id).stream().noneMatch(member -> member.number() == number)) {
            return Optional.of(Refusal.CIRCLE_MEMBER_GONE);
        }
        table.setSecret(circle.link().replaced(random));
        remove(id, number);
        return Optional.empty();
    }

    Optional<Refusal> rename(PlayerId keeper, String id, Optional<Name> name) {
        players.enrol(keeper);
        if (lockAsKeeper(keeper, id).isEmpty()) {
            return Optional.of(Refusal.NOT_CIRCLE_KEEPER);
        }
        table.setName(id, name, keeper);
        announce(id);
        return Optional.empty();
    }

    Optional<Refusal> replaceLink(PlayerId keeper, String id) {
        Circle circle = lockAsKeeper(keeper, id).orElse(null);
        if (circle == null) {
            return Optional.of(Refusal.NOT_CIRCLE_KEEPER);
        }
        table.setSecret(circle.link().replaced(random));
        announce(id);
        return Optional.empty();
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
    void follow(ResultChanged changed) {
        announceNewsOf(changed.player());
    }

    @EventListener
    void forget(PlayerForgotten forgotten) {
        table.of(forgotten.player()).forEach(circle -> leave(forgotten.player(), circle.id()));
        table.forgetNamesGivenBy(forgotten.player()).forEach(this::announce);
    }

    /** Gives one linked player's circles to the other. In a circle that both are in, the earlier joining stays. */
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

    /** Locks a circle, and returns it if the player is its keeper: the member who joined first. */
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
