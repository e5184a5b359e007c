// Reads each 3MF with lib3mf 2.4 in strict mode, and prints what it found as one line of JSON.
const fs = require("node:fs");

require("@3mfconsortium/lib3mf")().then((lib3mf) => {
  const wrapper = new lib3mf.CWrapper();
  for (const path of process.argv.slice(2)) {
    const model = wrapper.CreateModel();
    const reader = model.QueryReader("3mf");
    reader.SetStrictModeActive(true);
    lib3mf.FS.writeFile("/in.3mf", fs.readFileSync(path));
    try {
      reader.ReadFromFile("/in.3mf");
    } catch (problem) {
      console.log(JSON.stringify({ rejected: String(problem) }));
      continue;
    }
    const meshes = [];
    for (const objects = model.GetMeshObjects(); objects.MoveNext(); ) {
      const mesh = objects.GetCurrentMeshObject();
      meshes.push({ name: mesh.GetName(), triangles: mesh.GetTriangleCount(), sound: mesh.IsManifoldAndOriented() });
    }
    console.log(JSON.stringify({ warnings: reader.GetWarningCount(), meshes, thumbnail: model.HasPackageThumbnailAttachment() }));
  }
});
