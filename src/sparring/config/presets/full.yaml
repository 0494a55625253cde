# The method's models, with our remedies for its known failures: params.yaml as it stands.
{}
