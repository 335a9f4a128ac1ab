package io.flipbatch.fault;

/**
 * Thrown when flipbatch refuses a request before it does any work, for example because two options contradict each
 * other. The command line prints the message without a stack trace, so the message must tell the user what to change.
 */
public final class Refusal extends Exception {
    public Refusal(String message) {
        super(message);
    }
}
