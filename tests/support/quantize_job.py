"""Runs `nibble quantize` on the CPU, and holds it to its forecast."""

from suite import nibble, verdict


def quantize(model, folder, *options):
    job = nibble("quantize", model, "-o", folder, "--device", "cpu", *options)
    print(f"     {folder.name}: {job.output['seconds']:.0f} s, {job.cpu_seconds:.0f} CPU s, {job.peak_mib:.0f} MiB")
    return job


def keeps_forecast(job, folder):
    """Time is shown and not judged, since it follows what else the machine does."""
    forecast = job.output["forecast"]
    size = forecast["bytes"] / sum(file.stat().st_size for file in folder.iterdir()) - 1
    memory = forecast["peak_memory_bytes"] / 2**20 / job.peak_mib - 1
    time = forecast["seconds"] / job.output["seconds"] - 1
    return verdict(
        abs(size) <= 0.01 and abs(memory) <= 0.15,
        f"{folder.name}: the forecast is off by {size:+.1%} in size, {memory:+.0%} in memory and {time:+.0%} in time",
    )
