/** What fair shares are counted with: a rate, a number at once, the network that a request comes from, and the refusal. */
@NullMarked
package rpsls.limits;

import org.jspecify.annotations.NullMarked;
