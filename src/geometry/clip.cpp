/* The one file of C++: Clipper has no interface for C. */
#include <algorithm>
#include <cmath>
#include <polyclipping/clipper.hpp>

extern "C" {
#include "geometry/clip.h"
}

namespace {

using ClipperLib::IntPoint;
using ClipperLib::Path;
using ClipperLib::Paths;

Paths paths_of(const Outline *outline) {
    Paths paths(outline->ends.count);
    for (int loop = 0; loop < outline->ends.count; loop++) {
        for (int i = outline_loop_start(outline, loop); i < outline->ends.at[loop]; i++)
            paths[loop].emplace_back(outline->points.at[i].x, outline->points.at[i].y);
    }
    return paths;
}

bool comes_before(const IntPoint &a, const IntPoint &b) {
    return a.X != b.X ? a.X < b.X : a.Y < b.Y;
}

/* Clipper's order of loops and points depends on how std::sort places equals, which differs between C++
 * libraries. A file must be the same on every system. */
Paths in_fixed_order(Paths paths) {
    for (Path &path : paths)
        std::rotate(path.begin(), std::min_element(path.begin(), path.end(), comes_before), path.end());
    std::sort(paths.begin(), paths.end(), [](const Path &a, const Path &b) {
        return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), comes_before);
    });
    return paths;
}

Outline outline_of(const Paths &paths) {
    Outline outline = {};
    for (const Path &path : in_fixed_order(paths)) {
        std::vector<Point2> loop;
        for (const IntPoint &point : path)
            loop.push_back(Point2{static_cast<int>(point.X), static_cast<int>(point.Y)});
        outline_add_loop(&outline, loop.data(), static_cast<int>(loop.size()));
    }
    return outline;
}

/* Loops that touch get a point in common, and loops that cross are cut apart. */
Paths united(const Paths &paths) {
    Paths result;
    ClipperLib::SimplifyPolygons(paths, result, ClipperLib::pftNonZero);
    return result;
}

std::vector<std::pair<ClipperLib::cInt, ClipperLib::cInt>> sorted_points(const Paths &paths) {
    std::vector<std::pair<ClipperLib::cInt, ClipperLib::cInt>> points;
    for (const Path &path : paths) {
        for (const IntPoint &point : path)
            points.emplace_back(point.X, point.Y);
    }
    std::sort(points.begin(), points.end());
    return points;
}

bool loops_are_apart(const Paths &paths) {
    const auto points = sorted_points(paths);
    return std::adjacent_find(points.begin(), points.end()) == points.end() &&
           sorted_points(united(paths)) == points;
}

/* What is too fine to keep: points this near to a line, and loops of less than this area. */
struct Grain {
    double least_bend, least_area;
};

Paths cleaned(const Paths &rough, Grain grain) {
    Paths paths = in_fixed_order(rough);
    ClipperLib::CleanPolygons(paths, grain.least_bend);
    const auto is_speck = [&](const Path &path) {
        return std::fabs(ClipperLib::Area(path)) < grain.least_area;
    };
    paths.erase(std::remove_if(paths.begin(), paths.end(), is_speck), paths.end());
    return paths;
}

/* Loops touch only where a gap closes at exactly this offset, so one that is a few steps on parts or joins
 * them. Uniting rounds some points anew, so each try is also united until it rests. False if none does. */
bool offset_apart(const Outline *region, int offset, int step, Grain grain, Paths &result) {
    const int most_steps = 50, most_unions = 3;
    ClipperLib::ClipperOffset offsetter;
    offsetter.AddPaths(united(paths_of(region)), ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
    for (int steps = 0; steps < most_steps; steps++) {
        offsetter.Execute(result, offset + steps * step);
        for (int unions = 0; unions < most_unions; unions++) {
            result = cleaned(result, grain);
            if (loops_are_apart(result))
                return true;
            result = united(result);
        }
    }
    return false;
}

} // namespace

Outline clip_difference(const Outline *from, const Outline *taken) {
    ClipperLib::Clipper clipper;
    clipper.AddPaths(paths_of(from), ClipperLib::ptSubject, true);
    clipper.AddPaths(paths_of(taken), ClipperLib::ptClip, true);
    Paths result;
    clipper.Execute(ClipperLib::ctDifference, result, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
    return outline_of(result);
}

/* Loops that still touch are good enough to draw, though a mesh of them may fail its check. */
Outline clip_offset(const Outline *region, int offset) {
    const Grain too_fine_to_print = {3, 100 * 100};
    Paths result;
    offset_apart(region, offset, 1, too_fine_to_print, result);
    return outline_of(result);
}

Outline clip_untangle(const Outline *region) {
    const Grain of_rounding = {0.3, 20 * 20};
    Paths result;
    return offset_apart(region, 0, -1, of_rounding, result) ? outline_of(result) : Outline{};
}
