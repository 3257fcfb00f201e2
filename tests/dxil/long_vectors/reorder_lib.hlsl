// dxc: -T lib_6_9
// Shader execution reordering, which no older model has.
RaytracingAccelerationStructure scene : register(t0);
reordercoherent RWByteAddressBuffer rays : register(u0);

struct [raypayload] Payload {
  float3 color : read(caller, closesthit) : write(caller, closesthit);
};

[shader("raygeneration")]
void generate() {
  uint at = DispatchRaysIndex().x * 32;
  RayDesc ray = {rays.Load<float3>(at), 0, rays.Load<float3>(at + 16), 100};
  Payload payload = {0, 0, 0};
  dx::HitObject hit = dx::HitObject::TraceRay(scene, RAY_FLAG_NONE, 255, 0, 1, 0, ray, payload);
  Barrier(UAV_MEMORY, REORDER_SCOPE);
  dx::MaybeReorderThread(hit);
  dx::HitObject::Invoke(hit, payload);
  BuiltInTriangleIntersectionAttributes attributes;
  hit.GetAttributes(attributes);
  rays.Store(at, payload.color * hit.GetRayTCurrent() + attributes.barycentrics.xyx);
}
