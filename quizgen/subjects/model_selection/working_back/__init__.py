"""Working back from a criterion to one of its inputs."""
