// Options for `tallgrass serve`. Any plugin, even this one, sends every request through Yoga and Envelop.
export default { plugins: [{}] };
