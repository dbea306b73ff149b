//! What `bench` says.

phrases! { "bench":
    PEAK_MEMORY(megabytes), NO_PEAK_MEMORY, STL(time, ratio), OBJ(time, ratio), ROUND(time, ratio),
    IGNORES, LAST_HOLD, DIAL, RIBBONS, MOMENT, AIDED, PLAYER(average, days, bronze, silver, gold),
    RIVAL(average, losses, matches), STIFF,
    TUNED, WEAK, FAR_TOO_WEAK, SPREAD(spine, spread, matches), ADAPTER(name, quality),
    FIRST_FRAME(time), RATE(rate, time), READY, DRAWN, FLIGHT, CLOSE_UP, WHOLE_SHOT, FULL_SCALE,
    SLOWEST(rate, ratio), POSING(time), SCALE(scale), GROWTH(ratio), STOLEN(share),
    STILL_AIR, BREEZE, STANDING(cost, arrows), STATION(rate, share, wait, time, place, number), START(time, ratio), REBUILD(time, ratio),
    AIMS_AT_THE_CENTRE, ALWAYS_SAFER, ALWAYS_RICHER, BY_THE_QUIVER, WITH_THE_MULTIPLIER, ON_EVERY_SEED, ROVER(median, low, high, most, points, runs),
    CARDS(cards, unproven, refused), GIFT(share, runs), DEALING(median, longest), BUILDING(median, longest), PEAKS(megabytes),
}
