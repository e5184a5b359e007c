// ---- Lids: a plate for screws, and a ring that snaps over a sheet ----

module ms_lid_plate(plan) {
    screw_play = 400;
    ms_raise(0, ms_get(plan, "sheet")) difference() {
        ms_edge_of(plan);
        ms_holes(plan, ms_get(plan, "thread") + screw_play);
    }
}

// The height and width of the chamfer under a tray's rim, which the ring hooks into.
function ms_snap_chamfer() = 1000;

function ms_snap_ring_thickness() = 1200;

// How far from the tray's middle the ring's is when both are shown. It stands beside the tray's longer side.
function ms_snap_ring_place(plan) =
    let (width = ms_get(plan, "width"), depth = ms_get(plan, "depth"),
         apart = ms_part_gap() + ms_get(plan, "snap_gap") + ms_snap_ring_thickness())
    depth < width ? [0, -depth - apart, 0] : [width + apart, 0, 0];

// A point of the ring's cross-section: how far it is outside the tray's edge along a side and at a corner, and
// its height. Corners cannot flex, so the bead fades out toward them.
function ms_section(offset, z, at_corner = undef) = [offset, is_undef(at_corner) ? offset : at_corner, z];
function ms_section_offset(section) = section[0];
function ms_section_corner_offset(section) = section[1];
function ms_section_z(section) = section[2];

// One point of the section, carried all round the tray. The middle half of a straight side has the full bead.
function ms_snap_ring_loop(plan, section) =
    let (side = ms_convex_edge(plan, ms_section_offset(section)),
         corner = ms_convex_edge(plan, ms_section_corner_offset(section)),
         has_corners = ms_get(plan, "shape") != "round")
    [for (i = ms_indexes(side))
        let (along = side[(i + 1) % len(side)] - side[i],
             points = has_corners ? [corner[i], side[i] + along / 4, side[i] + along * 3 / 4] : [side[i]])
        for (p = points) concat(ms_rounded(p), ms_section_z(section))];

// The ring stands as it prints: upside down, on its lip. In section, with the tray to the left:
//
//                 +--+  top
//                <   |  the bead
//                 |  |  hook
//                 |  |
//         +-------+  |  thickness
//         +----------+  0
//       -lip    gap  outside
module ms_snap_ring(plan) {
    thickness = ms_snap_ring_thickness();
    lip = 1500;
    gap = ms_get(plan, "snap_gap");
    outside = gap + thickness;
    // The bead stretches the ring of a round tray by about 0.7% on its way over the tray.
    least_side = min(ms_get(plan, "width"), ms_get(plan, "depth"));
    bead = 200 + ms_clamp(floor(least_side / 300), 250, 500);
    hook = thickness + ms_get(plan, "sheet") + ms_get(plan, "height") - ms_snap_chamfer();
    top = hook + 2 * bead;
    sections = [ms_section(-lip, 0),
                ms_section(outside, 0),
                ms_section(outside, top),
                ms_section(gap, top),
                ms_section(gap - bead, hook + bead, at_corner = gap),
                ms_section(gap, hook),
                ms_section(gap, thickness),
                ms_section(-lip, thickness)];
    loops = [for (section = sections) ms_snap_ring_loop(plan, section)];
    ms_polyhedron(ms_centred_mesh(ms_mesh(ms_loft(concat(loops, [loops[0]])))));
}
