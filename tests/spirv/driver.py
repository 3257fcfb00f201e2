"""Run a compute shader on Mesa's CPU Vulkan driver, which loads into this process."""

import os
from contextlib import ExitStack


class Device:
    """Raises OSError or ImportError if there is no loader, or no driver that runs on the CPU."""

    def __init__(self):
        import vulkan as vk

        os.environ.update(GALLIVM_PERF="nopt", MESA_SHADER_CACHE_DISABLE="true")  # each shader runs once
        self.vk = vk
        application = vk.VkApplicationInfo(apiVersion=vk.VK_MAKE_VERSION(1, 3, 0))
        try:
            self.instance = vk.vkCreateInstance(vk.VkInstanceCreateInfo(pApplicationInfo=application), None)
            found = vk.vkEnumeratePhysicalDevices(self.instance)
        except vk.VkError as error:
            raise OSError("no Vulkan driver is installed") from error
        cpus = [d for d in found if vk.vkGetPhysicalDeviceProperties(d).deviceType == vk.VK_PHYSICAL_DEVICE_TYPE_CPU]
        if not cpus:
            raise OSError("no Vulkan driver runs on the CPU")
        queue = vk.VkDeviceQueueCreateInfo(queueFamilyIndex=0, pQueuePriorities=[1.0])
        narrow = vk.VkPhysicalDeviceVulkan12Features(shaderFloat16=True, shaderInt8=True)
        features = vk.VkPhysicalDeviceFeatures(shaderInt16=True, shaderInt64=True, shaderFloat64=True)
        info = vk.VkDeviceCreateInfo(pNext=narrow, pQueueCreateInfos=[queue], pEnabledFeatures=features)
        self.device = vk.vkCreateDevice(cpus[0], info, None)
        self.queue = vk.vkGetDeviceQueue(self.device, 0, 0)

    def close(self):
        self.vk.vkDestroyDevice(self.device, None)
        self.vk.vkDestroyInstance(self.instance, None)

    def run(self, binary, buffers, uniform=(), texels=(), images=None, push=b""):
        """Dispatch one workgroup. `buffers` holds the bytes of each binding of set 0; the new bytes are returned.

        Each is a storage buffer, unless its number is among the `uniform` buffers or the read-only buffers of `texels`.
        `images` gives the number of 32-bit channels of each writable typed buffer, and `push` is the push constant.
        """
        vk = self.vk
        others = dict.fromkeys(uniform, vk.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)
        others |= dict.fromkeys(texels, vk.VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER)
        images = images or {}
        others |= dict.fromkeys(images, vk.VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER)
        channels = dict.fromkeys(texels, 1) | images
        kinds = [others.get(n, vk.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER) for n in range(len(buffers))]
        with ExitStack() as self._made:
            bindings = [
                vk.VkDescriptorSetLayoutBinding(n, kind, 1, vk.VK_SHADER_STAGE_COMPUTE_BIT)
                for n, kind in enumerate(kinds)
            ]
            set_layout = self._create("DescriptorSetLayout", pBindings=bindings)
            ranges = [vk.VkPushConstantRange(vk.VK_SHADER_STAGE_COMPUTE_BIT, 0, len(push))] if push else None
            layout = self._create("PipelineLayout", pSetLayouts=[set_layout], pPushConstantRanges=ranges)
            pool = self._create("DescriptorPool", maxSets=1, pPoolSizes=[vk.VkDescriptorPoolSize(k, 1) for k in kinds])
            wanted = vk.VkDescriptorSetAllocateInfo(descriptorPool=pool, pSetLayouts=[set_layout])
            sets = vk.vkAllocateDescriptorSets(self.device, wanted)
            mapped = [self._bind(sets[0], n, kinds[n], data, channels.get(n)) for n, data in enumerate(buffers)]
            self._dispatch(self._pipeline(binary, layout), layout, sets, push)
            return [bytes(memory) for memory in mapped]

    def _create(self, kind, **fields):
        vk = self.vk
        made = getattr(vk, f"vkCreate{kind}")(self.device, getattr(vk, f"Vk{kind}CreateInfo")(**fields), None)
        self._made.callback(getattr(vk, f"vkDestroy{kind}"), self.device, made, None)
        return made

    def _bind(self, descriptors, binding, kind, data, channels):
        vk = self.vk
        usage = vk.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | vk.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
        usage |= vk.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | vk.VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT
        buffer = self._create("Buffer", size=len(data), usage=usage)
        size = vk.vkGetBufferMemoryRequirements(self.device, buffer).size
        # A CPU device has one memory type, which the host can see.
        memory = vk.vkAllocateMemory(self.device, vk.VkMemoryAllocateInfo(allocationSize=size, memoryTypeIndex=0), None)
        self._made.callback(vk.vkFreeMemory, self.device, memory, None)
        vk.vkBindBufferMemory(self.device, buffer, memory, 0)
        mapped = vk.vkMapMemory(self.device, memory, 0, len(data), 0)
        mapped[:] = data
        if channels:
            texel = getattr(vk, f"VK_FORMAT_{'R32G32B32A32'[: 3 * channels]}_UINT")
            view = self._create("BufferView", buffer=buffer, format=texel, range=len(data))
            whole = {"pTexelBufferView": [view]}
        else:
            whole = {"pBufferInfo": [vk.VkDescriptorBufferInfo(buffer, 0, len(data))]}
        write = vk.VkWriteDescriptorSet(
            dstSet=descriptors, dstBinding=binding, descriptorCount=1, descriptorType=kind, **whole
        )
        vk.vkUpdateDescriptorSets(self.device, 1, [write], 0, None)
        return mapped

    def _pipeline(self, binary, layout):
        vk = self.vk
        shader = self._create("ShaderModule", codeSize=len(binary), pCode=binary)
        stage = vk.VkPipelineShaderStageCreateInfo(stage=vk.VK_SHADER_STAGE_COMPUTE_BIT, module=shader, pName="main")
        info = vk.VkComputePipelineCreateInfo(stage=stage, layout=layout)
        pipeline = vk.vkCreateComputePipelines(self.device, vk.VK_NULL_HANDLE, 1, [info], None)[0]
        self._made.callback(vk.vkDestroyPipeline, self.device, pipeline, None)
        return pipeline

    def _dispatch(self, pipeline, layout, sets, push):
        vk = self.vk
        wanted = vk.VkCommandBufferAllocateInfo(commandPool=self._create("CommandPool"), commandBufferCount=1)
        commands = vk.vkAllocateCommandBuffers(self.device, wanted)[0]
        vk.vkBeginCommandBuffer(commands, vk.VkCommandBufferBeginInfo())
        vk.vkCmdBindPipeline(commands, vk.VK_PIPELINE_BIND_POINT_COMPUTE, pipeline)
        vk.vkCmdBindDescriptorSets(commands, vk.VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, sets, 0, None)
        if push:
            vk.vkCmdPushConstants(
                commands, layout, vk.VK_SHADER_STAGE_COMPUTE_BIT, 0, len(push), vk.ffi.from_buffer(push)
            )
        vk.vkCmdDispatch(commands, 1, 1, 1)
        vk.vkEndCommandBuffer(commands)
        vk.vkQueueSubmit(self.queue, 1, [vk.VkSubmitInfo(pCommandBuffers=[commands])], vk.VK_NULL_HANDLE)
        vk.vkQueueWaitIdle(self.queue)
