"""Where the objects of a 3MF lie on the bed."""
import numpy as np
from scipy.spatial import ConvexHull
from shapely.geometry import MultiPoint

from support import mesh
from support.mesh import CORE


def placed(path):
    """The triangles of each object where it lies on the bed, by its name."""
    model, meshes = mesh.read_model(path), mesh.read_3mf(path)
    names = {item.get("id"): item.get("name") for item in model.iter(CORE + "object")}
    moves = {names[item.get("objectid")]: np.array(item.get("transform").split(), float).reshape(4, 3)
             for item in model.iter(CORE + "item")}
    return {name: meshes[name] @ move[:3] + move[3] for name, move in moves.items()}


def footprint(triangles):
    points = triangles[:, :, :2].reshape(-1, 2)
    return MultiPoint(points[ConvexHull(points).vertices]).convex_hull


def footprints(path):
    return [footprint(triangles) for triangles in placed(path).values()]
