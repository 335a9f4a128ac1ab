package io.flipbatch.fault;

/** A request that flipbatch turns down before doing anything. The message says what to change. */
public final class Refusal extends Exception {
    public Refusal(String message) {
        super(message);
    }
}
