// ---- Lids: a plate for screws, and a bezel that snaps over a sheet ----

module ms_lid_plate(plan) ms_raise(0, ms_get(plan, "sheet")) difference() {
    polygon(ms_edge(plan, 0) / 1000);
    ms_holes(plan, ms_get(plan, "thread") + 400);
}

// A section is [offset, offset at a corner, z]. Corners cannot flex, so the bead fades out toward them.
function ms_bezel_ring(plan, section) =
    let (side = ms_edge(plan, section[0]), corner = ms_edge(plan, section[1]))
    [for (i = ms_indexes(side))
        let (along = side[(i + 1) % len(side)] - side[i])
        for (p = ms_get(plan, "shape") == "round" ? [side[i]]
            : [corner[i], side[i] + along / 4, side[i] + along * 3 / 4])
            [round(p.x), round(p.y), section[2]]];

// It stands as it prints: upside down, on its lip.
module ms_bezel(plan) {
    thickness = 1200;
    lip = -1500;
    gap = ms_get(plan, "snap_gap");
    bead = 200 + ms_clamp(floor(min(ms_get(plan, "width"), ms_get(plan, "depth")) / 300), 250, 500);
    hook = thickness + ms_get(plan, "sheet") + ms_get(plan, "height") - 1000;
    top = hook + 2 * bead;
    outside = gap + thickness;
    sections = [[lip, lip, 0], [outside, outside, 0], [outside, outside, top], [gap, gap, top],
                [gap - bead, gap, hook + bead], [gap, gap, hook], [gap, gap, thickness], [lip, lip, thickness],
                    [lip, lip, 0]];
    ms_polyhedron(ms_loft([for (section = sections) ms_bezel_ring(plan, section)]));
}
