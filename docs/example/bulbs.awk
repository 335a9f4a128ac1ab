# Problem 2138. Whether the first switch is pressed decides all the others, so try both.
# With -v hasty=1 it takes the first way that works, which is not always the shorter.
NR == 1 { n = $1 }
NR == 2 { split($0, start, "") }
NR == 3 { split($0, target, "") }
END {
    best = -1
    for (first = 0; first < 2 && !(hasty && best >= 0); first++) {
        before = 0; here = first; count = first
        for (i = 1; i < n; i++) {
            after = (start[i] + target[i] + before + here) % 2
            before = here; here = after; count += after
        }
        if ((start[n] + target[n] + before + here) % 2 == 0 && (best < 0 || count < best)) best = count
    }
    print best
}
